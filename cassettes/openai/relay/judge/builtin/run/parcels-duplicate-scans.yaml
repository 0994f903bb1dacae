---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=21ab578850134559
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives no key or rule for recognizing a repeated scan.\",\"met\":false},{\"reason\":\"Says nothing about duplicates already stored.\",\"met\":false},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
