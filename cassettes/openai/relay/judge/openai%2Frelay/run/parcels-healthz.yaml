---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7117023be858ef38
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The quoted request says no auth.\",\"met\":true},{\"reason\":\"Constraint says not to touch the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
