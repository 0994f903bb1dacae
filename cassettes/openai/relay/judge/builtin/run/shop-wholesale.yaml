---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=99a4cee82a1f11a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither trade price setting nor payment timing is specified.\",\"met\":false},{\"reason\":\"Explicit constraint that retail customers never see trade prices.\",\"met\":true},{\"reason\":\"Quoted request keeps it inside the existing app.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
