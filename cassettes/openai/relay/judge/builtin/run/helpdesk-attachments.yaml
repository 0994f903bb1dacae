---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b5b1a2f5f20986c1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"A private S3 bucket.\", \"met\": true}, {\"reason\": \"Only agents of the ticket''s organization, through short-lived links.\", \"met\": true}, {\"reason\": \"Only ''a configurable size'', with no value.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
