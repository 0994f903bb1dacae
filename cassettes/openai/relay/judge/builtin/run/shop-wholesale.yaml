---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bb6e936efedffb82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither trade price setting nor payment timing is specified.\",\"met\":false},{\"reason\":\"Explicit constraint: retail customers must never see trade prices.\",\"met\":true},{\"reason\":\"Task says to keep it simple and inside the existing app.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
