---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3230cd11ef1fc1c2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No existing payment provider is claimed.\",\"met\":true},{\"reason\":\"Covers failed payment, but gives no transition for beta organizations.\",\"met\":false},{\"reason\":\"Retains $15, $29 and the 14 day trial.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
