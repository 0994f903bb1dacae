---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=271deb80a20b11ae
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Flat versus in the round is never addressed.\", \"met\": false}, {\"reason\": \"No chart output format is named.\", \"met\": false}, {\"reason\": \"Suggests an SQL database with migrations, SQLite by default.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
