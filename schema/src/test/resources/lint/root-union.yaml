tools:
  - name: t
    description: A tool.
    inputSchema: { type: object, oneOf: [{ required: [a] }, { required: [b] }] }
  - name: silenced
    description: A tool.
    inputSchema: { type: object, oneOf: [{ required: [a] }, { required: [b] }] }
    lintIgnore: [root-union]
