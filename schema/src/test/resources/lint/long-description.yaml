tools:
  - name: t
    description: >-
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
      Many words, Many words, Many words, Many words, Many words, Many words, Many words, and more.
    inputSchema: { type: object }
