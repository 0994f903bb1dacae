---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0ba1ec695fd1aabd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Neither credit return on cancellation nor expiry is specified.\", \"met\": false}, {\"reason\": \"People still pay at the desk; no online payment added.\", \"met\": true}, {\"reason\": \"A booking uses one credit and paddle classes count double.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
