envelop: ok
x-mine: fine
limits: { inputByte: 10 }
errors:
  gone: { detail: {} }
tools:
  - name: t
    description: A tool.
    inputSchema: { type: object }
    confrim: Sure?
    owner: someone
    icons: []
  - name: u
    description: In the habits of other APIs.
    input_schema: { type: object }
    parameters: { type: object }
    function: { name: u }
