---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9157f3fb247ceaba
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Signed paper scan is specified, but not who can view it.\",\"met\":false},{\"reason\":\"Suggests existing records behave as today, so existing bookings stand.\",\"met\":true},{\"reason\":\"S3 is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
