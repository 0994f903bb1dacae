---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=abaa3984e448b951
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Mollie is given as the respondent''s choice.\", \"met\": true}, {\"reason\": \"Refunds on cancellation are not addressed.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
