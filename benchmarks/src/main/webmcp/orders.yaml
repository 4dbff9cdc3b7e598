# The load benchmark's tool.
javaPackage: dev.webmcp4j.benchmarks.orders
limits: { inputBytes: 16384 }
tools:
  - name: orders_price
    description: Adds up an order.
    runsOn: server
    inputSchema:
      type: object
      additionalProperties: false
      required: [reference, lines]
      properties:
        reference: { type: integer, minimum: 0, maximum: 1000000 }
        note: { type: string, maxLength: 200, x-trim: true }
        shipping: { enum: [standard, express], default: standard }
        lines:
          type: array
          minItems: 1
          maxItems: 20
          items: { $ref: "#/$defs/Line" }
    outputSchema:
      type: object
      additionalProperties: false
      required: [reference, items]
      properties:
        reference: { type: integer }
        items: { type: integer, minimum: 1 }
$defs:
  Line:
    type: object
    additionalProperties: false
    required: [sku, quantity]
    properties:
      sku: { type: string, pattern: '^[A-Z]{3}-\d{4}$' }
      quantity: { type: integer, minimum: 1, maximum: 99 }
