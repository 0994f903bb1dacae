---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c3cee7be3a0d10ad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Stripe is never mentioned.\",\"met\":false},{\"reason\":\"Retry for a week, ship nothing, then pause.\",\"met\":true},{\"reason\":\"Says gift subscriptions can wait.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
