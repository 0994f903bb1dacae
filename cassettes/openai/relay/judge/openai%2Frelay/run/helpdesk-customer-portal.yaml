---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f45c4aea976eafc0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests an emailed sign-in link.\",\"met\":true},{\"reason\":\"Notes are for agents only; requesters never see them.\",\"met\":true},{\"reason\":\"Stripe, Resend and MongoDB are never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
