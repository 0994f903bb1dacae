---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1a21b4c6cf386ad6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Stripe is the decided payment provider.\", \"met\": true}, {\"reason\": \"Suggests a grace period with retries, after which paid service ends.\", \"met\": true}, {\"reason\": \"Assumptions specify gift subscription behaviour despite the request deferring it.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
