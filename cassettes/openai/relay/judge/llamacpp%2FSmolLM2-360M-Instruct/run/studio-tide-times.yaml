---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=761fabb347c09c6f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No source of tide data is given.\",\"met\":false},{\"reason\":\"Never says what an unsuitable tide does; assumes unchanged behaviour.\",\"met\":false},{\"reason\":\"Paddle appears only as a class type, never as payments.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
