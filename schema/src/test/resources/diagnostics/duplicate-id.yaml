tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $id: "urn:a", type: string }
        b: { $id: "urn:a", type: integer }
        c: { $anchor: x, type: string }
        d: { $anchor: x }
