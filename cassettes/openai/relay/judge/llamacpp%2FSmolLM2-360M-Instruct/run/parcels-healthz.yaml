---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b490da59af2ba040
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Task and constraints state no auth.\", \"met\": true}, {\"reason\": \"Task and constraints say not to touch the database.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
