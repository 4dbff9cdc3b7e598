format: 2
envelope: OK
repair: yes
limits: { depth: 0, inputBytes: 1MB }
lintIgnore: [long-names]
errors:
  out of stock:
  gone: It is gone.
tools:
  - just a name
  - name: add to cart
    title: 3
    description: " "
    annotations: { readOnlyHint: "true" }
    inputSchema: { type: object }
    errors: gone
    runsOn: browser
    deadline: 10
    confirm: true
  - { name: u, description: A tool., inputSchema: { type: object }, deadline: 0s }
  - { name: "v\n", description: null, inputSchema: { type: object }, deadline: 1h }
