---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=96fee6201f8ff173
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Accounts are shared; only the server admin sees across tenants.\", \"met\": true}, {\"reason\": \"Time zones and time display are not addressed.\", \"met\": false}, {\"reason\": \"Says everything existing belongs to the original studio.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
