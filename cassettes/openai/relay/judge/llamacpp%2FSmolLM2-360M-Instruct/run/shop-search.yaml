---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f0b412b1ea83705a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests name and description, matching the listed Product fields.\", \"met\": true}, {\"reason\": \"Elasticsearch is never mentioned.\", \"met\": true}, {\"reason\": \"Names PostgreSQL; SQLite is never mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
