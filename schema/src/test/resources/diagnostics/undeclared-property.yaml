tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        query: { type: string }
        fine: { type: object, allOf: [{ properties: { id: {} } }], properties: { ids: {} }, required: [id] }
      required: [qeury, unrelated]
