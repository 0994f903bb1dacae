---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=cafec6086093acaf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Uses Django''s default cache, already Redis in production.\", \"met\": true}, {\"reason\": \"Cleared whenever a product is saved.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
