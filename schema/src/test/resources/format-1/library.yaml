$defs:
  Sku: { $anchor: sku, type: string, pattern: '^[A-Z]{3}-\d{4}$', description: The product's code. }
