---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=64dc6abc558ed667
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"All three outcomes are kept in the quoted request.\", \"met\": true}, {\"reason\": \"Repeat cancel does nothing; publishing follows only a real change.\", \"met\": true}, {\"reason\": \"Constraints explicitly exclude schema changes, refunds and notifications.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
