---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0d6e7f0a6caf6e2e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Uses the project''s existing cache, identified as Redis.\", \"met\": true}, {\"reason\": \"Cleared whenever a product is saved; no stale prices.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
