tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        child: { $ref: "#", description: The same again. }
