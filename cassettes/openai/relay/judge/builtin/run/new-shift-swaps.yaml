---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e650881fa648d78a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Swap takes effect once the other person accepts, so no approval step.\", \"met\": true}, {\"reason\": \"Sign-in is never addressed.\", \"met\": false}, {\"reason\": \"Quoted request keeps ''easy to keep running''.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
