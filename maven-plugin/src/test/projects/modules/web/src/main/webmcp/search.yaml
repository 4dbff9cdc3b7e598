tools:
  - { name: search_all, description: Searches the site., runsOn: server, inputSchema: { type: object } }
