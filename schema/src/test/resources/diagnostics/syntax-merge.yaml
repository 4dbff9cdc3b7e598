tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { <<: text }
