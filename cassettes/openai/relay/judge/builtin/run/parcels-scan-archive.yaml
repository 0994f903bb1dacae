---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1589192c39af9bb0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No live retention period or archive destination for scans.\",\"met\":false},{\"reason\":\"Mentions Sunday night lull, but states no acceptable downtime.\",\"met\":false},{\"reason\":\"Names PostgreSQL as the database.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
