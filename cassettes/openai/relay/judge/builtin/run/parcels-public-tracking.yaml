---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=75cd0e94e7054a3f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Links hold a long random token and can be revoked.\", \"met\": true}, {\"reason\": \"Only scan history and status are shown, with no private fields.\", \"met\": true}, {\"reason\": \"Opens without an account or sign-in.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
