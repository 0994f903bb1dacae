---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=348f38fd3b06a25c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Percentage off the whole order only.\", \"met\": true}, {\"reason\": \"Once per customer, with an expiry date.\", \"met\": true}, {\"reason\": \"Totals are worked out in total_cents and computed in exact units.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
