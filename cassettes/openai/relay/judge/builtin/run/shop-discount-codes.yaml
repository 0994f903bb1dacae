---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=67d2706becaf61be
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Percentage off the whole order only.\", \"met\": true}, {\"reason\": \"Once per customer, with an expiry date.\", \"met\": true}, {\"reason\": \"Lists price_cents and says ''exact units'', but never requires integer cents.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
