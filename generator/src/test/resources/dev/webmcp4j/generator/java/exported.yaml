# Schemas in the forms that exporters give them.
tools:
  - name: pydantic
    description: Defaults for null, a discriminator, and a model that contains itself.
    inputSchema:
      $ref: "#/$defs/Folder"
      $defs:
        Folder:
          type: object
          required: [cover]
          properties:
            parent: { anyOf: [{ $ref: "#/$defs/Folder" }, { type: "null" }], default: null }
            cover:
              oneOf: [{ $ref: "#/$defs/Photo" }, { $ref: "#/$defs/Plain" }]
              discriminator: { propertyName: kind, mapping: { photo: "#/$defs/Photo", plain: "#/$defs/Plain" } }
        Photo: { type: object, required: [url], properties: { kind: { const: photo, default: photo }, url: { type: string } } }
        Plain: { type: object, properties: { kind: { const: plain, default: plain } } }

  - name: zod4
    description: Numbered definitions, and integers bounded by what is safe.
    inputSchema:
      type: object
      additionalProperties: false
      required: [menu, count]
      properties:
        menu: { $ref: "#/$defs/__schema1" }
        count: { type: integer, minimum: -9007199254740991, maximum: 9007199254740991 }
      $defs:
        __schema0: { type: string }
        __schema1:
          type: object
          additionalProperties: false
          required: [label, entries]
          properties:
            label: { $ref: "#/$defs/__schema0" }
            entries: { type: array, items: { $ref: "#/$defs/__schema1" } }

  - name: zod3
    description: References to a first use, and a union with nothing for what is optional.
    inputSchema:
      $schema: http://json-schema.org/draft-07/schema#
      type: object
      additionalProperties: false
      properties:
        from: { type: array, minItems: 2, maxItems: 2, items: [{ type: number }, { type: number }] }
        to: { $ref: "#/properties/from" }
        note: { anyOf: [{ anyOf: [{ not: {} }, { type: string }] }, { type: "null" }] }

  - name: go
    description: An identified root that refers to its struct, which is closed with not.
    inputSchema:
      $id: https://example.com/shop/args
      $ref: "#/$defs/Args"
      $defs:
        Args:
          type: object
          additionalProperties: { not: {} }
          properties:
            tags: { type: ["null", array], items: { type: string } }
            size: { type: integer, minimum: 0, maximum: 18446744073709551615 }
            extra: true

  - name: dotnet
    description: Enums without a type, and subtypes told apart by a name that Java lacks.
    inputSchema:
      type: object
      required: [shape]
      properties:
        unit: { enum: [Metre, Foot, null], default: null }
        shape:
          type: object
          required: [$type]
          anyOf:
            - properties: { $type: { const: circle }, radius: { type: number } }
            - properties: { $type: { const: group }, first: { $ref: "#/properties/shape" } }
