tools:
  - { name: t, description: A tool., inputSchema: { type: object } }
  - { name: t, description: A tool., inputSchema: { type: object } }
