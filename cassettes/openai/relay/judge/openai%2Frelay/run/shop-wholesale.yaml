---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=be2253b422551112
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"One trade price per product; cafes pay net 30 by transfer.\", \"met\": true}, {\"reason\": \"Stated as an explicit constraint.\", \"met\": true}, {\"reason\": \"Quoted request says to keep it inside the existing app.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
