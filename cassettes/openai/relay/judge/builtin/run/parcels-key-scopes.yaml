---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=76e34b2e2a388c42
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never says whether existing keys survive or what permissions they get.\",\"met\":false},{\"reason\":\"No credential for managing keys is specified.\",\"met\":false},{\"reason\":\"Quoted request rules out building a dashboard.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
