tools: []
$defs:
  A: { $ref: "#/$defs/B" }
  B: { anyOf: [{ type: string }, { $ref: "#/$defs/A" }], default: a }
  Self: { $ref: "#/$defs/Self" }
  Fine: { items: { $ref: "#/$defs/Fine" } }
