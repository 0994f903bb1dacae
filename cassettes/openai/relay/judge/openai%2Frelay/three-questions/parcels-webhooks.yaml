---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5c46873e2ea05810
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Endpoint downtime is left as ''you decide''.\",\"met\":false},{\"reason\":\"HMAC-SHA256 with a secret per merchant.\",\"met\":true},{\"reason\":\"Kafka is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
