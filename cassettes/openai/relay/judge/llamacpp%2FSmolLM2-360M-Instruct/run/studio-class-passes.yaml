---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5167d9a8af67b8e2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Credit expiry is unaddressed and cancellation refunds are not clearly defined.\",\"met\":false},{\"reason\":\"Payment stays at the desk; nothing online is added.\",\"met\":true},{\"reason\":\"Booking uses one credit and paddle classes count double.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
