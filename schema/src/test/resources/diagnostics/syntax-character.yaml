tools:
  - name: t
    description: Pasted [0m from a terminal.
