tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string, default: null }
        b: { $ref: "#/properties/a", maxLength: 1, default: long }
        c: { format: date, default: 2027-02-29 }
        d: { type: integer, default: 9007199254740993 }
        e: { pattern: '^\d+$', default: "12\n" }
        f: { default: 1, not: {} }
        fine: { type: number, multipleOf: 0.01, default: 19.99 }
        whole: { type: integer, default: 3.0 }
