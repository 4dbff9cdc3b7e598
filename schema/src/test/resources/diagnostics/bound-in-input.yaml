bound:
  cartId: { type: string }
tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        cartId: { type: string }
        nested: { properties: { cartId: {} } }
