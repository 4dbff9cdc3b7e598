javaPackage: com.example.shop.internal
tools: []
