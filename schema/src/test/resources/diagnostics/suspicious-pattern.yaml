tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { pattern: '/^[a-z]+$/i' }
        b: { pattern: "\bcat\b" }
        c: { pattern: '^[[:alpha:]]+$' }
        fine: { pattern: '/docs/', patternProperties: { '\bcat\b': {}, '/price\$/': {} } }
