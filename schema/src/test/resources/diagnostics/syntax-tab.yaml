tools:
  - name: t
	description: A tab.
