---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4f7c9d2ab747ae2d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No requester sign-in method is given.\", \"met\": false}, {\"reason\": \"Quoted request says the requester never sees agents'' notes.\", \"met\": true}, {\"reason\": \"Stripe, Resend and MongoDB are not mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
