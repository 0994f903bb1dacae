---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fdf45e3e633e4927
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests an emailed sign-in link with a portal-only session.\",\"met\":true},{\"reason\":\"Constraint says the requester never sees agents'' notes.\",\"met\":true},{\"reason\":\"Stripe, Resend and MongoDB are never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
