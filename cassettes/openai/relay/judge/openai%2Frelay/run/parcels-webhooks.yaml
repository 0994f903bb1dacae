---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4a89be94a1fc46c5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Backoff retries, then disabling after three days, with notice and replay.\",\"met\":true},{\"reason\":\"Specifies an HMAC signature header with timestamp and per-endpoint secret.\",\"met\":true},{\"reason\":\"Mentions an event bus but never Kafka.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
