---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ecc767b3dbff4fff
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Output is a draft that a person reviews first.\", \"met\": true}, {\"reason\": \"Unnamed hosted provider, with no rule on which data goes there.\", \"met\": false}, {\"reason\": \"Replies use that organization''s tickets; every query is scoped by organizationId.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
