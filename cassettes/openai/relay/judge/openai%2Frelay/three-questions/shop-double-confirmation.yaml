---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b31c636c8a59542e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The webhook cause stays an unchecked, conditional suspicion.\",\"met\":true},{\"reason\":\"Asks only for diagnosis and a fix; no new feature.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
