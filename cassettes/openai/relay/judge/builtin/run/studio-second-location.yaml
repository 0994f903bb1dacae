---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a0cd65cb4f2aa279
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Member sharing and the partner''s visibility are unspecified.\",\"met\":false},{\"reason\":\"Time zones and time display are not addressed.\",\"met\":false},{\"reason\":\"Says everything existing belongs to the original studio.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
