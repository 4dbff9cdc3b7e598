name: sh-op
tools: []
