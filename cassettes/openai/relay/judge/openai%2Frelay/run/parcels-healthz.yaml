---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7a548a0242852471
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Task and constraints both say no auth.\",\"met\":true},{\"reason\":\"Explicitly says not to touch the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
