---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f3510544cd1bb1c8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Products are searched by name and description.\", \"met\": true}, {\"reason\": \"Calls Elasticsearch a dependency with no use shown.\", \"met\": true}, {\"reason\": \"Names PostgreSQL, not SQLite.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
