tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string
        b: { type: string }
