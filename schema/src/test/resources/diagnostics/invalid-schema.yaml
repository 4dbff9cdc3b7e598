tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: string
        b:
        required: [a]
        c: { anyOf: [string] }
    outputSchema: '{"type": "object"}'
