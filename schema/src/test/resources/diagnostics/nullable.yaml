tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { type: string, nullable: true }
        b: { nullable: true }
        c: { type: string, nullable: false }
