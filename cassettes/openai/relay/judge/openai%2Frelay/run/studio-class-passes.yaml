---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4feba4e01a09ba20
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Credit returns if cancelled 12 hours ahead; credits never expire.\", \"met\": true}, {\"reason\": \"People still pay at the desk; no online payment added.\", \"met\": true}, {\"reason\": \"A booking uses one credit and paddle classes count double.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
