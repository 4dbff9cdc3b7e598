tools:
  - name: t
    description: A tool.
    inputSchema: { type: object }
    outputSchema: { properties: { text: { maxLength: 20000 } } }
