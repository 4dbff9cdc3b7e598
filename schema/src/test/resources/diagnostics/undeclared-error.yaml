errors:
  out_of_stock:
tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: {}
    errors: [out_of_stok, busy, canceled, other]
