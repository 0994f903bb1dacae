---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c3d56ce848ceb527
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests keeping today''s response, with pagination opt-in.\", \"met\": true}, {\"reason\": \"Suggests page numbers or offsets rather than cursors.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
