name: Shop
tools: []
