---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=16a6058f0ecc7545
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Redelivery stays a suspicion; code facts are not declared the cause.\", \"met\": true}, {\"reason\": \"Stays a bug fix; no new payment or email feature.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
