tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: int }
        b: { type: [string, null] }
        c: { type: string, required: true }
        d: { minimum: 0, exclusiveMinimum: true }
        e: { items: [{ type: string }] }
        f: { maxLength: "80", minLength: -1, multipleOf: 0 }
        g: { required: [404], anyOf: [], properties: [a] }
        h:
          $ref: #/$defs/Sku
          description:
        i: { $id: "http://[" }
        j: { type: datetime, required: name, enum: "a, b" }
        k: { type: "string[]" }
