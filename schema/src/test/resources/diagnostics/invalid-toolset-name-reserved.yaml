name: shop.client
tools: []
