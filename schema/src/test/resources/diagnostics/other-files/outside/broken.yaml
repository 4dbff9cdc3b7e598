type: [string
