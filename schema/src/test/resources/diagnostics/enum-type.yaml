tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string, enum: [1.1, 1.10] }
        b: { type: array, enum: [x, y] }
        c: { type: string, enum: [x, null] }
        d: { type: integer, const: "1" }
