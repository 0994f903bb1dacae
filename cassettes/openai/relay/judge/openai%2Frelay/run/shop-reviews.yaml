---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=318d7cf583a91046
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Only customers who bought the product may review.\", \"met\": true}, {\"reason\": \"Suggests reviews appear at once and can be removed later.\", \"met\": true}, {\"reason\": \"Storage backend is the existing storage, Amazon S3.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
