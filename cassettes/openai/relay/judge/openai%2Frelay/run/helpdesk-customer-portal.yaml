---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0629db876fae914b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests an emailed sign-in link.\", \"met\": true}, {\"reason\": \"Constraint says the requester never sees agents'' notes.\", \"met\": true}, {\"reason\": \"Stripe, Resend and MongoDB are not mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
