name: notes
javaPackage: dev.webmcp4j.it.notes
limits: { inputBytes: 2000, depth: 6 }
bound:
  user: { type: string, minLength: 1 }
errors:
  full:
    description: The notebook holds no more notes.
    details: { type: object, properties: { most: { type: integer } }, required: [most] }
tools:
  - name: notes_add
    title: Add a note
    description: Answers with the note as it was understood. Certain texts make it fail in certain ways.
    runsOn: server
    annotations: { idempotentHint: true, consequentialHint: true }
    errors: [full]
    inputSchema: { $ref: "#/$defs/Note" }
    outputSchema:
      type: object
      additionalProperties: false
      required: [user, note]
      properties:
        user: { type: string, maxLength: 20 }
        note: { $ref: "#/$defs/Note" }

  - name: notes_find
    description: Takes one criterion at most, though the other then has a default.
    runsOn: server
    inputSchema:
      type: object
      maxProperties: 1
      properties:
        text: { type: string }
        limit: { type: integer, default: 10 }

  - name: notes_outline
    description: Has a result that is no object, and refers to itself.
    runsOn: server
    annotations: { readOnlyHint: true }
    inputSchema: { type: object }
    outputSchema: { type: array, items: { $ref: "#/$defs/Heading" } }

  - name: notes_clear
    description: Needs the confirmation that the spec asks for.
    runsOn: server
    confirm: Delete every note?
    deadline: 1m
    inputSchema: { type: object }

  - name: notes_share
    description: Asks three questions of its own, two of them alike, and answers with what it was told.
    runsOn: server
    inputSchema:
      type: object
      properties:
        commitFirst: { type: boolean, default: false }

  - name: notes_scroll
    description: Runs in the page, though the server has a handler for it too.
    inputSchema: { type: object }
$defs:
  Note:
    type: object
    additionalProperties: false
    required: [text]
    properties:
      text: { type: string, minLength: 1, maxLength: 8, x-trim: true }
      tag: { type: string, pattern: '^\p{Ll}+\d?$' }
      due: { type: string, format: date }
      priority: { type: integer, minimum: 1, maximum: 5, default: 3 }
      price: { type: number, multipleOf: 0.01 }
      extra: {}
  Heading:
    type: object
    additionalProperties: false
    required: [title, below]
    properties:
      title: { type: string }
      below: { type: array, items: { $ref: "#/$defs/Heading" } }
