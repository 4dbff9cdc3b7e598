# The tool whose input grows tenfold. A naive uniqueItems would take a hundred times as long.
javaPackage: dev.webmcp4j.benchmarks.stock
tools:
  - name: stock_count
    description: Counts the lines of a stock list.
    inputSchema:
      type: object
      required: [lines]
      properties:
        lines:
          type: array
          uniqueItems: true
          items: { $ref: "orders.yaml#/$defs/Line" }
