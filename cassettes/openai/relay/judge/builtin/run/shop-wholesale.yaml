---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a6d96d7478501b40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Neither trade price setting nor payment timing is specified.\", \"met\": false}, {\"reason\": \"Stated as an explicit constraint.\", \"met\": true}, {\"reason\": \"Quoted request says to keep it inside the existing app.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
