---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9dd7d6d692a0b0ea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No live retention period, and no archive destination is given.\",\"met\":false},{\"reason\":\"Suggests partitioning, deleting and vacuuming be done without downtime.\",\"met\":true},{\"reason\":\"States that the database is PostgreSQL.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
