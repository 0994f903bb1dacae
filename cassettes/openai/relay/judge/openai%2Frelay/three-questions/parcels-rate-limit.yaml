---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=87077946ab46e74d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Per merchant, 600 requests a minute.\",\"met\":true},{\"reason\":\"Redis is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
