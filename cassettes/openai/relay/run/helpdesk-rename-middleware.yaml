---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=c88fa27ec1389c73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"requireUser\",\"requireAuth\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
