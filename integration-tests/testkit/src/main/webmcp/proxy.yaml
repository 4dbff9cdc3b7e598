javaPackage: dev.webmcp4j.it.testkit.proxy
envelope: isError
tools:
  - name: proxy_echo
    description: Answers with its input.
    inputSchema: { type: object }
