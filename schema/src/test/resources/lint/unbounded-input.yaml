lintIgnore: [undescribed-parameter]
tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string }
        b: { type: array, items: { type: string } }
        c: { properties: { d: { anyOf: [{ type: string, pattern: "^a+$" }, { type: "null" }] } } }
        short: { type: string, maxLength: 9 }
        listed: { type: string, enum: [x] }
        day: { type: string, format: date }
        code: { type: string, pattern: '^[A-Z+]{3}\*$' }
