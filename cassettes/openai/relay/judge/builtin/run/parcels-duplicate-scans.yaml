---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=936c37f0dbea5ab4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No idempotency key or matching rule for repeats is given.\",\"met\":false},{\"reason\":\"Duplicates already stored are never addressed.\",\"met\":false},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
