envelope: isError
errors:
  gone:
    details: { type: object, properties: { code: {} }, required: [code, message] }
tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: {}
    outputSchema: { type: object, properties: { isError: { type: boolean } } }
