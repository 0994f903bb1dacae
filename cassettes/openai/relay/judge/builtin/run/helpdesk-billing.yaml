---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c43324104ebf3082
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Refers to a generic provider without claiming one is already integrated.\", \"met\": true}, {\"reason\": \"Covers failed payments, but gives no transition for beta organizations.\", \"met\": false}, {\"reason\": \"Keeps $15, $29 and the 14 day trial.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
