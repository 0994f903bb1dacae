---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6b480b6f8357a90b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names Stripe as the payment provider.\",\"met\":true},{\"reason\":\"Suggests retries during a grace period, then dropping the paid plan.\",\"met\":true},{\"reason\":\"Records that gift subscriptions can wait.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
