tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $schema: "http://json-schema.org/draft-04/schema#" }
        b: { $schema: "https://example.com/dialect" }
