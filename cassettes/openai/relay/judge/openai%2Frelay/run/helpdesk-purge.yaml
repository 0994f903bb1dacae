---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fac7574500b1614d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Two years from creation, exempting open and legal-hold tickets.\", \"met\": true}, {\"reason\": \"Rows are permanently deleted.\", \"met\": true}, {\"reason\": \"Decided section says background jobs run on BullMQ.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
