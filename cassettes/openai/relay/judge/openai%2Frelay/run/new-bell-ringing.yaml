---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0fa8e747d7aa734e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"In the browser, on a laptop.\", \"met\": true}, {\"reason\": \"Decided five to eight bells; plain courses means no calls.\", \"met\": true}, {\"reason\": \"Keeps even timing, but suggests sign-in for multiple users.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
