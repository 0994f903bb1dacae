---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=db7c36549f47bd0c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says no auth.\",\"met\":true},{\"reason\":\"Says not to touch the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
