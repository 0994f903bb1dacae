---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ed0722592c8cd24e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Indefinite retention, in an append-only table with a hash chain.\", \"met\": true}, {\"reason\": \"Admins view their own organization''s log; queries are organization-scoped.\", \"met\": true}, {\"reason\": \"No screen needed and no reconstruction from before launch.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
