---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b16f75410cac9d0a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests the project''s existing cache, identified as Redis.\",\"met\":true},{\"reason\":\"Cleared on writes, with a TTL as a backstop.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
