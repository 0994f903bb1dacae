---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f229be93b85ddd38
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"CSV is a fallback; admins appear in passing, without a permission rule.\", \"met\": false}, {\"reason\": \"Every query must be scoped by organizationId.\", \"met\": true}, {\"reason\": \"Names MySQL, not MongoDB.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
