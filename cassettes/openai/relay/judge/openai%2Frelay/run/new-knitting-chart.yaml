---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2e3569c1f63cb550
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Flat or in the round, chosen per pattern.\", \"met\": true}, {\"reason\": \"Charts are downloadable, but no format is named.\", \"met\": false}, {\"reason\": \"Suggests a SQL database with migrations, SQLite by default.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
