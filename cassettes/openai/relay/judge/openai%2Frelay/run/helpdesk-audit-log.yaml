---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7cd901579c99bcc8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests indefinite retention, an append-only table and a hash chain.\", \"met\": true}, {\"reason\": \"Admins read only their own organization''s log.\", \"met\": true}, {\"reason\": \"Constraints exclude a screen and pre-launch reconstruction.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
