tools:
  - name: t
    description: 'Not closed.
