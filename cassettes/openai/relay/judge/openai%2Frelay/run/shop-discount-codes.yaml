---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7314a72be55dcadb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives only whole-order scope, not percentage or fixed-amount kinds.\",\"met\":false},{\"reason\":\"States once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Cites the rule that money is integer cents, never floats.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
