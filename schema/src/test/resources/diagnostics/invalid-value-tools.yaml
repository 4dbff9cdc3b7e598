tools:
  search:
    description: A tool.
