```yaml
tools: []
```
