---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=06ea495bba2a01b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Hot for 90 days, then compressed files in object storage.\", \"met\": true}, {\"reason\": \"Scan writes may pause briefly on Sunday night.\", \"met\": true}, {\"reason\": \"States Database: PostgreSQL.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
