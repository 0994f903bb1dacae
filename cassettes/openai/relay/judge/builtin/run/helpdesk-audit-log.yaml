---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d4424ad4d742f349
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept indefinitely until retention is set, in an append-only table.\",\"met\":true},{\"reason\":\"Admins view their own organization''s log; queries are organization-scoped.\",\"met\":true},{\"reason\":\"Says no screen and no reconstruction from before launch.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
