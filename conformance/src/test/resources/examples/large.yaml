repair: true
tools:
  - name: unique
    description: Items that must all differ.
    inputSchema: { type: object, properties: { value: { type: array, uniqueItems: true } } }
  - name: unions
    description: Every branch recurses before it can fail.
    inputSchema: { type: object, properties: { value: { $ref: "#/$defs/Either" } } }
  - name: intersections
    description: Both parts recurse.
    inputSchema: { type: object, properties: { value: { $ref: "#/$defs/Both" } } }
  - name: text
    description: A pattern that a recursive engine would overflow on.
    inputSchema: { type: object, properties: { value: { type: string, pattern: "^(a|b)*$" } } }
  - name: words
    description: Each wrong word asks for the nearest one.
    inputSchema: { type: object, properties: { value: { type: array, items: { enum: [one, two] } } } }
  - name: closed
    description: An unknown name is quoted.
    inputSchema: { type: object, properties: { value: { type: object, additionalProperties: false } } }
$defs:
  Either:
    oneOf:
      - { type: object, properties: { next: { $ref: "#/$defs/Either" } }, not: { required: [next] } }
      - { type: object, properties: { next: { $ref: "#/$defs/Either" } }, unevaluatedProperties: false }
      - { type: integer }
  Both:
    type: [object, integer]
    allOf:
      - properties: { next: { $ref: "#/$defs/Both" } }
      - properties: { next: { $ref: "#/$defs/Both" } }
