tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { $ref: "#/$defs/A" }
        b: { $ref: "#/$defs/A", description: Short. }
$defs:
  A:
    description: >-
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
