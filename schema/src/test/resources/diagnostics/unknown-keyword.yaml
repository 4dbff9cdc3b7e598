tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { maxLenght: 1, min_length: 1, tpye: string }
        b: { requried: [a], item: {}, ref: "#", xTrim: true }
        c: { descripton: Only a warning., note: No slip of not., x-mine: 1 }
        d: { description: One, two }
        e: { type: object, name: { type: string }, max: 3 }
