envelope: isError
errors:
  usage_limit:
    details: { type: object, required: [retryAfterSeconds], properties: { retryAfterSeconds: { type: integer } } }
tools:
  - name: count
    description: Takes nothing.
    inputSchema: { type: object, additionalProperties: false }
    outputSchema: { type: object, required: [count], properties: { count: { type: integer } } }
    errors: [usage_limit]
  - name: place
    description: Takes a recursive input, and answers with anything.
    inputSchema:
      type: object
      properties:
        at: { type: array, minItems: 2, items: false, prefixItems: [{ type: number }, { type: number }, { type: string }] }
        next: { $ref: "#" }
