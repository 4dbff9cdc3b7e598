tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $ref: "https://example.com/a.json" }
        b: { $ref: "https://json-schema.org/draft/2020-12/schema" }
