name: shop
# Pasted from a web page.
tools: []
