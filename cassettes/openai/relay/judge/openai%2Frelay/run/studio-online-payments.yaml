---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=159fc8c3546bb076
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Mollie is given as the respondent''s choice.\", \"met\": true}, {\"reason\": \"Automatic refund if cancelled 12 hours ahead; none later.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
