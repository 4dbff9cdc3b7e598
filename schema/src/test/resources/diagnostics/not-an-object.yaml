envelope: isError
errors:
  gone: { details: { type: string } }
tools:
  - { name: a, description: A list., inputSchema: { type: array }, outputSchema: { type: array } }
  - { name: b, description: No type., inputSchema: { properties: {} } }
  - { name: c, description: Fine., inputSchema: { oneOf: [{ type: object }, { $ref: "#/$defs/O" }] }, outputSchema: {} }
  - { name: d, description: One mistake is enough., inputSchema: { $ref: "#/$defs/Missing" } }
$defs:
  O: { type: object }
