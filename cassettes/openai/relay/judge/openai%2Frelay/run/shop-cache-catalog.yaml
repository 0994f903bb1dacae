---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c74c296fbe9e5127
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Uses the project''s default cache, Redis in production.\",\"met\":true},{\"reason\":\"Cache is cleared whenever a product is saved.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
