tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { maximum: .inf }
        b: { enum: [1e999, 1e-999] }
