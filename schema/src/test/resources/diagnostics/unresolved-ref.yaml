tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $ref: "#/$defs/Skuu" }
        b: { $ref: "#/definitions/Sku" }
        c: { $ref: Sku }
        d: { $ref: "missing.yaml#/$defs/Sku" }
        e: { $ref: "#anchor" }
        f: { $ref: "#/type" }
        g: { $ref: "http://[" }
$defs:
  Sku: { type: string }
  Whole: { $ref: "#" }
