javaPackage: com.example.new
errors:
  gone: { x-java-name: 404 Gone }
tools:
  - name: t
    description: A tool.
    inputSchema:
      type: object
      properties:
        a: { x-java-name: class }
        b: { x-java-name: a.B }
    x-java-name: my-tool
