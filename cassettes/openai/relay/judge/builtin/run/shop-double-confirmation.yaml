---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=18ce80e8ad7e77b0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Webhook repetition remains an unchecked suspicion.\", \"met\": true}, {\"reason\": \"Stays a bug fix; no new payment or email feature.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
