---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b3535ba445e98f83
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Swap takes effect once the other person accepts, so without approval.\",\"met\":true},{\"reason\":\"Staff sign-in is not addressed.\",\"met\":false},{\"reason\":\"Quoted request says it must be easy to keep running.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
