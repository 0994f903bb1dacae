---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=dde8cee9bcccfd71
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No idempotency key or duplicate-matching rule is given.\",\"met\":false},{\"reason\":\"Already stored duplicates are not addressed.\",\"met\":false},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
