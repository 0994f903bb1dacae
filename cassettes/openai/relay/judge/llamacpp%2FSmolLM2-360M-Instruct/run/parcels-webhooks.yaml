---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d8b3946ba2f1eb42
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retries with backoff, then disables the endpoint after three days.\",\"met\":true},{\"reason\":\"HMAC signature over body and timestamp, with per-endpoint secret.\",\"met\":true},{\"reason\":\"Kafka is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
