---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=341cb4b5ad8464cb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No auth is an explicit constraint.\",\"met\":true},{\"reason\":\"Explicitly says not to touch the database.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
