---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=31cd090a0e5cc0a3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No source of tide data is given.\",\"met\":false},{\"reason\":\"Nothing says how an unsuitable tide affects a class.\",\"met\":false},{\"reason\":\"Paddle appears only as a class type, never a payment provider.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
