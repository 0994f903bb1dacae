---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=89d9c130df85a4e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names server-sent events.\",\"met\":true},{\"reason\":\"Socket.IO is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
