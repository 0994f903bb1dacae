---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1e491634e7195d6e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Output is a draft that a person reviews first.\", \"met\": true}, {\"reason\": \"Limits the source replies, but leaves the provider unspecified.\", \"met\": false}, {\"reason\": \"Replies use that organization''s answers; every query is scoped by organizationId.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
