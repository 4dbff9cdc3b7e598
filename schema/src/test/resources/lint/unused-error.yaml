errors:
  used:
  unused:
tools:
  - { name: t, description: A tool., inputSchema: { type: object }, errors: [used] }
