---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=90fc3be2232cc075
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retries with backoff; disabled after three days and owner told.\",\"met\":true},{\"reason\":\"HMAC signature over body and timestamp, with a per-endpoint secret.\",\"met\":true},{\"reason\":\"Kafka is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
