name: shop
envelope: isError
limits: { depth: 8 }
bound:
  cartId: { type: string, format: uuid }
  userId: { type: string }
errors:
  gone: { details: { type: object, properties: { left: { type: integer } } } }
  late:
  closed:
tools:
  - name: add
    description: A tool.
    inputSchema:
      type: object
      required: [sku]
      properties:
        sku: { type: string }
        note: { type: string, maxLength: 80 }
        size: { enum: [s, l], default: s }
        code: { type: string, pattern: "^[a]" }
    outputSchema:
      type: object
      properties:
        total: { type: number }
        lines: { type: array, items: { enum: [a, b] } }
    errors: [gone, late, closed]
    requiresCancellation: true
  - { name: list, description: A tool., inputSchema: { type: object }, runsOn: server, deadline: 1s, exclusive: true, confirm: List? }
