---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6551cd58d7465bd1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Callers without paging parameters get everything as today; paging is opt-in.\",\"met\":true},{\"reason\":\"Suggests page numbers or offsets, meaning offset-style pagination.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
