---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6e92f38a13fa25e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The quoted request retains all three status outcomes.\",\"met\":true},{\"reason\":\"Repeat does nothing; publishing happens only after a real change.\",\"met\":true},{\"reason\":\"Constraints exclude schema changes, refunds and notifications.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
