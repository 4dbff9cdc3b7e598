name: shop
errors:
  gone:
tools:
  - name: add
    description: A tool.
    inputSchema:
      type: object
      additionalProperties: false
      required: [sku]
      properties:
        sku: { type: string, maxLength: 8 }
    outputSchema: { type: object, properties: { total: { type: number } } }
    errors: [gone]
    deadline: 1s
    confirm: Add it?
