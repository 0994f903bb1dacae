---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b0609ace67797b73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Import rolls back and every error is reported by row.\", \"met\": true}, {\"reason\": \"Products missing from the file are not addressed.\", \"met\": false}, {\"reason\": \"Makes no claim of existing Excel support.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
