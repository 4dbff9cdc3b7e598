tool:
  - name: t
