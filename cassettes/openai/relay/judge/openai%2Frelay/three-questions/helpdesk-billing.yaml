---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e8c5c0d68d81c202
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Paddle is the person''s choice, not a repository fact.\",\"met\":true},{\"reason\":\"Beta gets three free months; non-payers go read-only after seven days.\",\"met\":true},{\"reason\":\"Keeps $15, $29 and the 14 day trial.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
