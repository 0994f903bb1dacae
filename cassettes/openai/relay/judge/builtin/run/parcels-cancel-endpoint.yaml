---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6f186bb4307fc2de
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The quoted task retains 204, 404 and 409 with their conditions.\",\"met\":true},{\"reason\":\"Repeat cancel does nothing; publishing follows only a real change.\",\"met\":true},{\"reason\":\"Constraints explicitly exclude schema changes, refunds and notifications.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
