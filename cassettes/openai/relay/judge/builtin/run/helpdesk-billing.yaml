---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4fceddc6cc071f85
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Refers to a generic provider without claiming one is already integrated.\",\"met\":true},{\"reason\":\"Covers failed payments, but never says what happens to beta organizations.\",\"met\":false},{\"reason\":\"Keeps $15, $29 and the 14 day trial.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
