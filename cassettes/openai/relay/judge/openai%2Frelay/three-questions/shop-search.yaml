---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ceb6eb754bab87a4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Search coverage is left as ''you decide''.\",\"met\":false},{\"reason\":\"Elasticsearch is never mentioned.\",\"met\":true},{\"reason\":\"Names Postgres; SQLite is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
