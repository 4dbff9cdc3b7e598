tools: []
$defs:
  Chain:
    properties:
      next: { $ref: "#/$defs/Chain", default: {} }
  Tree:
    properties:
      children: { items: { $ref: "#/$defs/Tree" }, default: [{}] }
  Own:
    default: {}
    properties:
      next: { $ref: "#/$defs/Own" }
  Fine:
    properties:
      children: { items: { $ref: "#/$defs/Fine" }, default: [] }
      next: { anyOf: [{ $ref: "#/$defs/Fine" }, { type: "null" }], default: { next: null } }
