---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=50b3fa7f477b8176
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Keeps OPEN, PENDING, CLOSED and the 400 error.\", \"met\": true}, {\"reason\": \"States that without the param it behaves as today.\", \"met\": true}, {\"reason\": \"No additional filter is introduced.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
