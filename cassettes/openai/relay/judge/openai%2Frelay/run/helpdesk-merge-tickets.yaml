---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=78f1aa5bf6809f35
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Merged ticket is kept, redirects, and is listed as CLOSED in v1.\", \"met\": true}, {\"reason\": \"Constraint defers the UI until later.\", \"met\": true}, {\"reason\": \"Cites the rule not to change /api/v1 response shapes.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
