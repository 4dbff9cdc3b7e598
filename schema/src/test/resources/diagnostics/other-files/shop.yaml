tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $ref: "outside/lib.yaml#/components/schemas/Used" }
        b: { $ref: "outside/broken.yaml" }
