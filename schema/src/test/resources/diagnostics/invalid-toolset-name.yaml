name: ../shop
tools: []
