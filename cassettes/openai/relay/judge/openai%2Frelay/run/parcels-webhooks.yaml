---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2faff89609cc63ac
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retries with backoff; persistently failing endpoints are disabled and owners told.\",\"met\":true},{\"reason\":\"Specifies a signature over the raw body and a timestamp.\",\"met\":true},{\"reason\":\"Kafka is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
