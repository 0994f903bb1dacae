---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3a30779300d848d9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Uses the project''s existing Django cache, which is Redis in production.\",\"met\":true},{\"reason\":\"Suggests clearing on writes, with a TTL backstop.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
