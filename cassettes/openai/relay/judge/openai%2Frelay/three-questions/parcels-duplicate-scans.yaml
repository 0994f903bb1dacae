---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9bc27ad4225052de
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Recognizing repeats is left open with \\\"you decide\\\".\",\"met\":false},{\"reason\":\"Stored duplicates are left open with \\\"you decide\\\".\",\"met\":false},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
