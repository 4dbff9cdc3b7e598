tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: {}
    annotations: { readonlyHint: true, destructive: true, audience: [user] }
