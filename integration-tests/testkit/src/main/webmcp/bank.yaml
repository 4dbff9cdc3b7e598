javaPackage: dev.webmcp4j.it.testkit
bound:
  account: { type: string }
errors:
  overdrawn: { description: The account holds too little. }
tools:
  - name: bank_pay
    description: Pays an amount.
    confirm: Pay this?
    deadline: 10s
    errors: [overdrawn]
    inputSchema:
      type: object
      additionalProperties: false
      required: [amount]
      properties:
        amount: { type: integer, minimum: 1 }
    outputSchema:
      type: object
      additionalProperties: false
      required: [from]
      properties:
        from: { type: string }
