---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c6efee9e8115a801
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests indefinite retention and a verifiable hash chain.\", \"met\": true}, {\"reason\": \"Admins view their own organization''s log; queries scoped by organizationId.\", \"met\": true}, {\"reason\": \"Quoted request rules out a screen and pre-launch reconstruction.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
