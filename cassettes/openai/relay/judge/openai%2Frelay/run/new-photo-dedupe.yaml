---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=09662c028e9eb7fc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Generic example keys (URL, email, hash); no definite rule for photos.\", \"met\": false}, {\"reason\": \"Suggests soft delete that can be undone.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
