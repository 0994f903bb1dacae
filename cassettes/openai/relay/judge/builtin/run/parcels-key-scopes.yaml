---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1f953a43f946f3ea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Existing keys keep working with today''s access.\", \"met\": true}, {\"reason\": \"No credential is designated for creating and revoking keys.\", \"met\": false}, {\"reason\": \"Quoted request rules out building a dashboard.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
