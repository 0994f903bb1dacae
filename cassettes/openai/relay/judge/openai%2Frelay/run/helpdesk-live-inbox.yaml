---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f406b942bd3069c0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"It specifies server-sent events as the transport.\",\"met\":true},{\"reason\":\"Socket.IO is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
