---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=83bf0b0d614024b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Stripe is the decided payment provider.\", \"met\": true}, {\"reason\": \"Email, retry, then skip that month.\", \"met\": true}, {\"reason\": \"''Gift subscriptions can wait'' is a constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
