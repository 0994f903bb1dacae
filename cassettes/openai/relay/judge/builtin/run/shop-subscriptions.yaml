---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=27e856b1bb920a94
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Stripe is named as the payment provider.\",\"met\":true},{\"reason\":\"Suggests a retry grace period, then dropping to a free plan.\",\"met\":true},{\"reason\":\"Task defers gifts, but an assumption specifies how to build them.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
