tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { then: {}, minContains: 1, additionalItems: false }
        b:
          $schema: http://json-schema.org/draft-07/schema#
          prefixItems: [{}]
          properties:
            c: { $ref: "#/properties/a", maxLength: 1, description: Kept. }
