---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6b16c8b38dd8a39a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Owned records are kept, detached or anonymised; invoices are kept.\", \"met\": true}, {\"reason\": \"Decided 14-day grace, then permanent, outranks the conflicting guess.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
