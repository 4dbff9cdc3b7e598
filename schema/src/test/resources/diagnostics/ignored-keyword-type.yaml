tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string, maximum: 80 }
        b: { type: array, maxLength: 5, pattern: x }
        c: { type: [integer, "null"], minLength: 1, maximum: 9 }
        d: { type: boolean, required: [x] }
        fine: { type: [string, integer], pattern: '^\d+$', minimum: 0 }
