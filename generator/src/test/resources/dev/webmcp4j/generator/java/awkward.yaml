# Names that are reserved, collide or hide one another, and text that tries to be code.
name: string
bound:
  package: { type: string }
errors:
  record:
    description: "*/ \\u002a\\u002f @deprecated"
    details:
      type: object
      properties: { code: { type: integer }, message: { type: string }, details: { enum: [a] }, in: { type: string } }
  tool_error: { description: Named like our own type. }
tools:
  - name: names
    description: |
      Ends */ and C:\users\new, \u000a, $L, $T, ${1+1}, {@link Nothing}, <b> &amp;
      @deprecated not really
    errors: [record, tool_error, busy]
    inputSchema:
      type: object
      properties:
        ship-to: { type: string }
        ship_to: { type: string }
        class: { type: string }
        hashCode: { type: integer }
        builder: { type: string }
        build: { type: string }
        additionalProperties: { type: string }
        2fa: { enum: ["on"] }
        "": { enum: [""] }
        größe: { enum: [groß] }
        地址: { type: object, properties: { 地址: { enum: [北京] } } }
        $L: { type: string, default: "*/ \\u000a $T \" \u2028 \0", description: "ends */ a line \u2028 \\u" }
        json: { type: string }
        in: { type: string }
        value: { type: string }
        com: { type: string }
        dev: { type: string }
        java: { type: string }
        yield: { type: number }
        vote: { enum: ["+1", "-1", "", "👍", new, New, "*/*", CODEC, '"); System.exit(1); //'] }
        url: { enum: [a] }
        uRL: { enum: [b] }
        namesInput: { type: object, properties: { namesInput: { enum: [c] } } }
        list: { type: array, items: { $ref: "#/$defs/List" } }
        rule: { type: object, properties: { outer: { $ref: "#/$defs/Rule" }, objectReader: { enum: [r] } } }
        address: { type: object, properties: { inner: { type: string } } }
        home: { $ref: "#/$defs/Address" }
        parcel: { $ref: "#/$defs/Parcel" }
  - { name: q, description: A constant that hides a type., inputSchema: { $ref: "#/$defs/Q" } }
  - { name: 3d.get-item, description: Starts with a digit., inputSchema: { type: object } }
  - { name: 3d_get_item, description: Collides., inputSchema: { type: object } }
  - { name: toolset, description: Named like a constant., inputSchema: { type: object } }
  - { name: new, description: A keyword., inputSchema: { type: object } }
  - { name: wait, description: A method of Object., inputSchema: { type: object }, runsOn: server }
$defs:
  String: &object { type: object, properties: { n: { type: integer } } }
  List: *object
  Object: *object
  Override: *object
  Builder: *object
  Json: *object
  Rule: *object
  Tool: *object
  Outcome: *object
  Error: *object
  Enum: *object
  Internal: *object
  SchemaText: *object
  NullMarked: *object
  ToolsetRules: *object
  Con: *object
  Q: *object
  Address: *object
  ADDRESS: *object
  # Letter inherits Parcel.Address and Parcel.Rule, which hide the top-level ones and ours.
  Parcel:
    oneOf:
      - { $ref: "#/$defs/Letter" }
      - { type: object, required: [kind], properties: { kind: { const: address } } }
      - { type: object, required: [kind], properties: { kind: { const: rule } } }
  Letter:
    type: object
    required: [kind]
    properties: { kind: { const: letter }, to: { $ref: "#/$defs/Address" } }
  # Each is in a union that would nest in the other.
  Hen: { type: object, properties: { from: { anyOf: [{ $ref: "#/$defs/Egg" }, { type: string }] } } }
  Egg: { type: object, properties: { from: { anyOf: [{ $ref: "#/$defs/Hen" }, { type: string }] } } }
  Promise: *object
  Headers: *object
  Dollar: { type: object, x-java-name: Parcel$Address, properties: { n: { type: integer } } }
