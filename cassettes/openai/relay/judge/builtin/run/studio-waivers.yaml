---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=27448f1bc3472f36
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither the signing method nor who can view it is specified.\",\"met\":false},{\"reason\":\"Existing paddle bookings are not addressed.\",\"met\":false},{\"reason\":\"S3 is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
