tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { format: int32 }
        b: { format: datetime }
        c: { format: date }
