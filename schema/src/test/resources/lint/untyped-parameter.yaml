tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        address: { description: Forgotten., properties: { floor: { type: integer } } }
        anything: { description: Meant. }
        count: { description: Typed here and narrowed below., type: integer }
      allOf:
        - properties: { count: { minimum: 1 } }
