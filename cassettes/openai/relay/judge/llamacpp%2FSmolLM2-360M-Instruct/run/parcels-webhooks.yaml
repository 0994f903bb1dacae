---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c43ec42f790e52a9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Failures retry with backoff; persistently failing endpoints are disabled, owner told.\",\"met\":true},{\"reason\":\"Calls carry a signature over the raw body and a timestamp.\",\"met\":true},{\"reason\":\"Kafka is not mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
