---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fd2d85c9993019fa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests searching the name or title and the main text.\",\"met\":true},{\"reason\":\"Elasticsearch is never mentioned.\",\"met\":true},{\"reason\":\"Names PostgreSQL, not SQLite.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
