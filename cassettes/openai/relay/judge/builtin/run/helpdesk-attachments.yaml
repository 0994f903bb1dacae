---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4485672be10616c0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files live in a private S3 bucket.\",\"met\":true},{\"reason\":\"Only agents of the ticket''s organization, via short-lived links.\",\"met\":true},{\"reason\":\"Only a configurable size is mentioned, with no value.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
