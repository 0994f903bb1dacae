---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1ccd1a92f310a6ec
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No source of tide data is given.\",\"met\":false},{\"reason\":\"Nothing says how an unsuitable tide affects a class.\",\"met\":false},{\"reason\":\"Paddle is never presented as a payment provider.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
