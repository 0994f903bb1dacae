---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=46f9714d1ac4e2d5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names Stripe as the payment provider.\",\"met\":true},{\"reason\":\"Suggests grace period for retries, then downgrade, though generically worded.\",\"met\":true},{\"reason\":\"Request defers gifts, but an assumption specifies gift subscription behaviour.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
