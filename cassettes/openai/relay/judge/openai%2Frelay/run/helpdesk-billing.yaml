---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f96850ade2aa3175
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Refers to a generic provider without claiming one is already integrated.\", \"met\": true}, {\"reason\": \"Beta organizations go read-only after seven days; unpaid ones become read-only.\", \"met\": true}, {\"reason\": \"Keeps $15, $29 and the 14 day trial.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
