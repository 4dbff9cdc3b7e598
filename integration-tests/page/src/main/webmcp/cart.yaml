# The examples of docs/javascript.md.
javaPackage: dev.webmcp4j.it.page.cart
bound:
  cartId: { type: string }
errors:
  out_of_stock:
    description: Fewer items are left than were asked for.
    details: { type: object, properties: { left: { type: integer } }, required: [left] }
tools:
  - name: cart_add
    description: Adds one product to the visitor's cart.
    errors: [out_of_stock]
    inputSchema:
      type: object
      required: [sku]
      properties:
        sku: { type: string }
        quantity: { type: integer, minimum: 1, maximum: 99, default: 1 }
