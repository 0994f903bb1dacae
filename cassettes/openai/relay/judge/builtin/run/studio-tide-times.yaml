---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=161655a544cc344d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No source of tide data is given.\",\"met\":false},{\"reason\":\"Never says what an unsuitable tide does to a class.\",\"met\":false},{\"reason\":\"Paddle is never mentioned as a payment provider.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
