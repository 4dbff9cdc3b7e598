name: t
description: One tool, not in a list.
inputSchema: { type: object }
