x-0: &a0 [example, example, example, example, example, example, example, example, example, example]
x-1: &a1 [*a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0]
x-2: &a2 [*a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1]
x-3: &a3 [*a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2]
tools:
  - { name: t, description: A tool., inputSchema: { type: object, examples: *a3 } }
