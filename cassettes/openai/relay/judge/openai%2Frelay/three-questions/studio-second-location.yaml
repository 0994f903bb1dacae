---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a92e46893836609c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Members are shared, but the partner''s visibility is left open.\",\"met\":false},{\"reason\":\"Time zones and time display are not addressed.\",\"met\":false},{\"reason\":\"Says everything existing belongs to the original studio.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
