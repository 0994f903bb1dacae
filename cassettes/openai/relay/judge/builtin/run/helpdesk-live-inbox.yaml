---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=284b1874d869c0ff
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Names server-sent events.\", \"met\": true}, {\"reason\": \"Socket.IO is never mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
