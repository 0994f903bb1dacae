---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f1ecf9e622f0c9bb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Existing keys keep full rights for 90 days, then lose scan posting.\", \"met\": true}, {\"reason\": \"A separate management key issued to each merchant.\", \"met\": true}, {\"reason\": \"Constraint rules out building a dashboard.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
