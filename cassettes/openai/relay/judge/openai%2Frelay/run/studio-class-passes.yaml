---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=29c96e9a6c95d4b6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Credit returns if cancelled 12 hours ahead; credits never expire.\",\"met\":true},{\"reason\":\"Payment stays at the desk; nothing online is added.\",\"met\":true},{\"reason\":\"Booking uses one credit and paddle classes count double.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
