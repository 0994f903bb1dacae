---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8291195c38ec1589
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names Stripe as the payment provider.\",\"met\":true},{\"reason\":\"Grace period for retries, and no order until paid.\",\"met\":true},{\"reason\":\"Constraint says gift subscriptions can wait.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
