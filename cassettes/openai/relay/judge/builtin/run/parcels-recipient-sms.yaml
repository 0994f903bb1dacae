---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ef6b7a9aa25f39c8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No SMS provider is named.\", \"met\": false}, {\"reason\": \"Neither late-scan handling nor recipient opt-out is specified.\", \"met\": false}, {\"reason\": \"Cites the rule never to log a recipient''s phone number.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
