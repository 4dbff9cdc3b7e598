tools: [] # Größe, in Latin-1
