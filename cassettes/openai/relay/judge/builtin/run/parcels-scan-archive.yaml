---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=aa45f8ea442c3af1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No live retention period or archive destination for scans.\",\"met\":false},{\"reason\":\"States no acceptable downtime for the change.\",\"met\":false},{\"reason\":\"Names PostgreSQL as the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
