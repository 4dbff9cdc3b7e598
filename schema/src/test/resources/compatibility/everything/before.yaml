name: shop
repair: true
bound:
  cartId: { type: string }
errors:
  gone: { details: { type: object, properties: { left: { type: integer } }, required: [left] } }
  late: { details: { type: object } }
tools:
  - { name: old, description: A tool., inputSchema: { type: object } }
  - name: add
    description: A tool.
    annotations: { consequentialHint: true }
    inputSchema:
      type: object
      properties:
        note: { type: string, maxLength: 200, x-trim: true }
        size: { enum: [s, m, l], default: m }
        code: { type: string, pattern: "^a" }
    outputSchema:
      type: object
      required: [total]
      properties:
        total: { type: integer }
        lines: { type: array, items: { enum: [a] } }
    errors: [gone, late]
    confirm: Add it?
  - { name: list, description: A tool., inputSchema: { type: object }, outputSchema: { type: object } }
