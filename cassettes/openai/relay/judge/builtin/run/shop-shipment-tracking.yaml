---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4668455bda7c7713
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Both fields and their types are kept verbatim.\", \"met\": true}, {\"reason\": \"Only paid orders with a number are affected; others are skipped.\", \"met\": true}, {\"reason\": \"All three are ruled out in the constraints.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
