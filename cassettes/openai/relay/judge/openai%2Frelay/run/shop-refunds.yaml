---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f7dc68e45f142e22
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Refunds use the gateway that took payment, identified as existing Stripe.\",\"met\":true},{\"reason\":\"Partial refunds are allowed, up to the amount paid.\",\"met\":true},{\"reason\":\"Names Stripe and Amazon SES; neither Braintree nor SendGrid appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
