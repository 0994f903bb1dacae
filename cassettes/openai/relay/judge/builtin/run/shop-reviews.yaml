---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=414480140a2f8dbc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Only customers who bought the product may review.\", \"met\": true}, {\"reason\": \"Suggests reviews appear at once and can be removed later.\", \"met\": true}, {\"reason\": \"Decided section says files are stored with the existing Amazon S3.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
