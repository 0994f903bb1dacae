---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d03cf4f361873374
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests searching name and description.\", \"met\": true}, {\"reason\": \"No Elasticsearch claim; says no search was found.\", \"met\": true}, {\"reason\": \"Names PostgreSQL, not SQLite.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
