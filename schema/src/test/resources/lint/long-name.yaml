tools:
  - { name: exactly_thirty_characters_long, description: A tool., inputSchema: { type: object } }
  - { name: thirty_one_characters_is_longer, description: A tool., inputSchema: { type: object } }
