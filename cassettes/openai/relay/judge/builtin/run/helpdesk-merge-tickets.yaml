---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8961f8a6c1756b69
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Merged record is kept hidden, and old links redirect.\", \"met\": true}, {\"reason\": \"Quoted request defers the UI until later.\", \"met\": true}, {\"reason\": \"Nothing says existing /api/v1 responses stay unchanged.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
