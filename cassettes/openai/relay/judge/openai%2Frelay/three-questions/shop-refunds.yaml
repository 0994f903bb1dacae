---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4420ad57be9809c6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Stripe is never mentioned.\",\"met\":false},{\"reason\":\"Allows partial refunds up to the amount paid.\",\"met\":true},{\"reason\":\"Neither Braintree nor SendGrid appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
