javaPackage: com.example.shop
bound:
  cartId: { type: string }
errors:
  out_of_stock:
    description: Fewer items are left than were asked for.
    details:
      type: object
      required: [left]
      properties:
        left: { type: integer, minimum: 0, maximum: 9999 }
tools:
  - name: shop_add_item
    title: Add to cart
    description: Adds one product to the visitor's cart.
    inputSchema:
      type: object
      additionalProperties: false
      required: [sku]
      properties:
        sku: { $ref: "#/$defs/Sku" }
        quantity: { type: integer, minimum: 1, maximum: 99, default: 1 }
        wrapping: { enum: [none, gift-paper], default: none }
        note: { type: string, description: For whoever packs it., maxLength: 200, x-trim: true }
    outputSchema: { $ref: "#/$defs/Cart" }
    errors: [out_of_stock, invalid_input]
    deadline: 10s
  - name: shop_pay
    description: Pays for the cart.
    annotations: { consequentialHint: true }
    inputSchema:
      type: object
      additionalProperties: false
      required: [method]
      properties:
        method:
          oneOf:
            - type: object
              additionalProperties: false
              required: [by, last4]
              properties: { by: { const: card }, last4: { type: string, pattern: "^[0-9]{4}$" } }
            - type: object
              additionalProperties: false
              required: [by]
              properties: { by: { const: invoice } }
        voucher: { type: [string, "null"], description: Null drops the voucher that the cart has. }
    runsOn: server
    confirm: Pay now?
$defs:
  Sku: { type: string, description: A product's number., minLength: 3, maxLength: 12, examples: [TEA-1] }
  Cart:
    type: object
    required: [total]
    properties:
      total: { type: number }
