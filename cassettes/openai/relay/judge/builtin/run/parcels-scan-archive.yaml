---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0d8d2953f53669b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No live retention period or archive destination is given.\", \"met\": false}, {\"reason\": \"Suggests partitioning and vacuuming without downtime.\", \"met\": true}, {\"reason\": \"States Database: PostgreSQL.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
