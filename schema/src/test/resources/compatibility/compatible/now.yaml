name: shop
repair: true
limits: { depth: 100 }
tools:
  - name: add
    description: In other words.
    annotations: { idempotentHint: true }
    inputSchema:
      type: object
      additionalProperties: false
      properties:
        sku: { $ref: "#/$defs/Sku" }
        note: { type: string }
    outputSchema: { type: object, properties: { total: { type: integer }, tax: { type: number } }, required: [total] }
    deadline: 1m
    confirm: Really add it?
  - { name: new, description: A tool., inputSchema: { type: object } }
$defs:
  Sku: { type: string, maxLength: 16 }
