tools: [a draft, which no execution includes]
