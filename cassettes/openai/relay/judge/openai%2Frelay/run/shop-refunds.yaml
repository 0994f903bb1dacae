---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f9e198b111bca1f4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names Stripe for payments, but never routes refunds through an existing client.\",\"met\":false},{\"reason\":\"Partial refunds are explicitly allowed, up to the amount paid.\",\"met\":true},{\"reason\":\"Names Stripe and Amazon SES; neither Braintree nor SendGrid appears.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
