---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ea70285bb040a713
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files are stored in a private S3 bucket.\",\"met\":true},{\"reason\":\"Only agents of the ticket''s organization, through short-lived links.\",\"met\":true},{\"reason\":\"Only says \\\"a configurable size\\\"; no value is given.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
