openapi: 3.1.0
components:
  schemas:
    Used: { maxLenght: 1 }
    Unused: { type: int }
