---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=828c8ab8d79e7760
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The quoted request keeps all three outcomes.\",\"met\":true},{\"reason\":\"Repeated cancel does nothing; publishing follows only a real change.\",\"met\":true},{\"reason\":\"Constraints exclude schema changes, refunds and notifications.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
