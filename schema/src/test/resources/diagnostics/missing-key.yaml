tools:
  - title: Nothing else
