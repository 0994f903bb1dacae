---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=374bd212f4444582
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Constraint says no auth.\",\"met\":true},{\"reason\":\"Constraint says not to touch the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
