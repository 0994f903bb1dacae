---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3ec5936b3963edc5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names existing Stripe and refunds through the gateway that took payment.\",\"met\":true},{\"reason\":\"Allows partial refunds up to the amount paid.\",\"met\":true},{\"reason\":\"Mentions neither Braintree nor SendGrid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
