---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=373487e2e43838c5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests 90 days after closing, then compressed files in object storage.\",\"met\":true},{\"reason\":\"Suggests a Sunday night switch but never states acceptable downtime.\",\"met\":false},{\"reason\":\"Lists PostgreSQL as the database.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
