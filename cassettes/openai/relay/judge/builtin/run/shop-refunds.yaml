---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8b13c3f5a492d028
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Decided that payments go through the existing Stripe dependency.\",\"met\":true},{\"reason\":\"Partial refunds are allowed up to the amount paid.\",\"met\":true},{\"reason\":\"Neither Braintree nor SendGrid is mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
