tools: !include tools.yaml
