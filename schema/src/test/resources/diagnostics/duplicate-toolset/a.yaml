name: shop
tools: []
