tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { minimum: 2, maximum: 1 }
        b: { properties: { name: {} }, required: [nmae], additionalProperties: false }
