---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=470ff6c55cd1c4de
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Payments use Stripe; refunds go through the gateway that took payment.\", \"met\": true}, {\"reason\": \"Partial refunds are allowed up to the amount paid.\", \"met\": true}, {\"reason\": \"Neither Braintree nor SendGrid is mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
