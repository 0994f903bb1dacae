---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=945f4ba40a6a9eeb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Links hold a long random token and can be revoked.\",\"met\":true},{\"reason\":\"Only generic ''no private fields''; address and phone rule concerns logging.\",\"met\":false},{\"reason\":\"Task says no account; links need no sign-in.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
