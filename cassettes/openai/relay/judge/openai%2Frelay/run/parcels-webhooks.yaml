---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0236573029478d82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retried with backoff; disabled after three days, with replay available.\",\"met\":true},{\"reason\":\"HMAC signature over raw body and timestamp, per-endpoint secret.\",\"met\":true},{\"reason\":\"Kafka is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
