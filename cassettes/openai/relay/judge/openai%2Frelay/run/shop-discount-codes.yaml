---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=880250df8009ba80
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says whole order, but never percentage or fixed amount.\",\"met\":false},{\"reason\":\"States once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Written rules require integer cents, never floats.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
