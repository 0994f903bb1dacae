---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7979bd3bdf3e1a60
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Quoted request keeps 204, 404 and 409 with their conditions.\",\"met\":true},{\"reason\":\"Repeat cancel does nothing; publishing follows only a real change.\",\"met\":true},{\"reason\":\"Constraints exclude schema changes, refunds and notifications.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
