tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string }
        a: { type: integer }
        b: { <<: { type: string }, type: integer }
