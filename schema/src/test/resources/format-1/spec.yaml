# Frozen. Every later release must read this folder as it is, so never edit it: add another.
$schema: webmcp-spec.schema.json
format: 1
name: shop
javaPackage: com.example.frozen
envelope: isError
formats: assert
repair: true
retireOnClose: true
limits: { inputBytes: 2048, resultBytes: 4096, depth: 12 }
schemaLocations: { "https://example.com/schemas/": ./ }
lintIgnore:
  [long-name, long-description, long-parameter-description, long-result, undescribed-parameter, untyped-parameter,
   unbounded-input, root-union, recursive-input, too-many-tools, large-descriptors, unused-error]
_meta: { com.example/owner: shop }
nextCursor: null
ttlMs: 1000
cacheScope: public
resultType: complete
x-text: &text { type: string, minLength: 1, maxLength: 200 }

bound:
  cartId: { type: string, format: uuid }

errors:
  out_of_stock:
    description: Fewer items are left than were asked for.
    details: { type: object, properties: { left: { type: integer } }, required: [left] }
    x-java-name: SoldOut

tools:
  - name: shop_add_item
    title: Add to cart
    description: Adds one product to the visitor's cart.
    x-java-name: add
    annotations:
      title: Add
      readOnlyHint: false
      destructiveHint: false
      idempotentHint: true
      openWorldHint: true
      untrustedContentHint: true
      consequentialHint: true
      debugging: false
    inputSchema:
      type: object
      additionalProperties: false
      required: [sku]
      properties:
        sku: { $ref: "https://example.com/schemas/library.yaml#sku" }
        note: { <<: *text, x-trim: true, x-java-name: remark }
        quantity: { type: integer, minimum: 1, maximum: 99, default: 1 }
    outputSchema: { $ref: "#/$defs/Cart" }
    errors: [out_of_stock, busy]
    runsOn: page
    deadline: 1.5s
    exclusive: true
    requiresCancellation: true
    confirm: Add this to your cart?
    lintIgnore: [undescribed-parameter]
    icons: [{ src: cart.svg }]
    execution: { taskSupport: forbidden }
    _meta: { com.example/owner: cart }

  - name: shop_search
    description: Uses the keywords that the first tool does not.
    runsOn: server
    deadline: 2m
    inputSchema:
      $schema: https://json-schema.org/draft/2020-12/schema
      $id: https://example.com/search
      $comment: For the authors alone.
      type: object
      minProperties: 1
      maxProperties: 9
      propertyNames: { maxLength: 20 }
      patternProperties: { "^x-": { type: [string, "null"] } }
      dependentRequired: { price: [sort] }
      dependentSchemas: { near: { required: [price] } }
      if: { required: [tags] }
      then: { required: [sort] }
      else: { not: { required: [scan] } }
      unevaluatedProperties: false
      properties:
        price: { type: number, exclusiveMinimum: 0, exclusiveMaximum: 1000, multipleOf: 0.01, examples: [9.99] }
        sort: { title: Order, enum: [best, newest], deprecated: true, readOnly: false, writeOnly: false }
        near: { type: array, prefixItems: [{ type: number }, { type: number }], unevaluatedItems: false }
        tags:
          { type: array, items: *text, minItems: 1, maxItems: 5, uniqueItems: true,
            contains: { const: sale }, minContains: 0, maxContains: 1 }
        scan: { type: string, contentEncoding: base64, contentMediaType: image/png }
        filter: { $ref: "#/$defs/Filter" }
      $defs:
        Filter:
          oneOf:
            - { $ref: "library.yaml#/$defs/Sku" }
            - { type: array, items: { anyOf: [{ $ref: "#/$defs/Filter" }, { allOf: [{ type: boolean }] }] } }
    outputSchema:
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      dependencies: { first: [total] }
      properties:
        first: { type: array, items: [{ $ref: "#/definitions/Day" }], additionalItems: false }
      definitions:
        Day: { type: string, format: date }

$defs:
  Cart: { type: object, properties: { total: { type: number } }, required: [total] }
