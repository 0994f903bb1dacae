---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5c1f53b272a361ce
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never says whether the manager must approve a swap.\",\"met\":false},{\"reason\":\"Covers admin access only; no staff sign-in method is given.\",\"met\":false},{\"reason\":\"The quoted task retains \\\"it has to be easy to keep running\\\".\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
