# Exposed from JavaScript, and from Java as a site's own TeaVM application would.
javaPackage: dev.webmcp4j.it.page.notes
envelope: isError
retireOnClose: true
bound:
  owner: { type: string }
errors:
  usage_limit:
    description: Asked too often.
    details: { type: object, properties: { retryAfterSeconds: { type: integer } } }
tools:
  - { name: notes_read, description: Reads., inputSchema: { type: object }, errors: [usage_limit] }
  - { name: notes_erase, description: Erases., inputSchema: { type: object }, confirm: Erase it? }
  - { name: notes_sync, description: Syncs., inputSchema: { type: object }, runsOn: server }
