tools:
  - name: t
    description: Takes this: a colon.
