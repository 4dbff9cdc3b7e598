tools:
  - name: find
    description: |-
      Finds a place.
      Use it first: it is cheap.
    inputSchema:
      type: object
      properties:
        country:
          type: string
          enum: ['NO', SE, '12', 'null']
        id: {$ref: '#/$defs/Id'}
      required: [id]
  - name: book
    description: Books a place.
    inputSchema:
      type: object
      properties:
        country:
          type: string
          enum: ['NO', SE, '12', 'null']
        id: {$ref: '#/$defs/Id'}
      required: [id]
$defs:
  Id: {type: integer, minimum: 1}
