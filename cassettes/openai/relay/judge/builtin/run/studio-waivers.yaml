---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=aac4c7b1ff081e9b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No definite signing method or waiver-specific visibility is given.\", \"met\": false}, {\"reason\": \"Existing records breaking the new rule are grandfathered.\", \"met\": true}, {\"reason\": \"S3 is never mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
