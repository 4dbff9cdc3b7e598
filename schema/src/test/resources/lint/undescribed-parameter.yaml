tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: integer }
        b: { description: Told. }
        kind: { const: x }
