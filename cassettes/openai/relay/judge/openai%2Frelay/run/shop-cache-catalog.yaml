---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f1d42408498ae538
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests the project''s existing cache, identified as Redis in production.\",\"met\":true},{\"reason\":\"The cache is cleared whenever a product is saved.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
