---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=86413f822213fdfe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Check-in and check-out must work offline and sync later.\",\"met\":true},{\"reason\":\"Sign-in is left open and joining is not addressed.\",\"met\":false},{\"reason\":\"Names only VPS hosting, not a stack.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
