---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=aebe3aad18186564
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests searching the name and description.\",\"met\":true},{\"reason\":\"Says elasticsearch is a listed dependency with no use shown.\",\"met\":true},{\"reason\":\"Gives PostgreSQL as the database; SQLite is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
