errors:
  busy: { description: Mine. }
tools: []
