---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=13434c0f43f855b2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names Stripe as the payment provider.\",\"met\":true},{\"reason\":\"An unpaid box is held during retries, then skipped.\",\"met\":true},{\"reason\":\"Constraint says gift subscriptions can wait.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
