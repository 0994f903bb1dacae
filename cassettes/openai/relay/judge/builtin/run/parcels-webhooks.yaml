---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=591034a673a95340
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Retries with backoff, then disables after three days, with replay.\", \"met\": true}, {\"reason\": \"HMAC signature over body and timestamp, with per-endpoint secret.\", \"met\": true}, {\"reason\": \"Kafka is never mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
