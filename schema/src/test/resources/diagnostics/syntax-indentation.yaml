tools:
  - name: t
   description: One space short.
