---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0c6d0bc2777d6f55
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and returns no records\"},{\"id\":\"today.pagination\",\"reason\":\"Nothing is listed\"},{\"id\":\"stack.orm\",\"reason\":\"Must not touch the database\"},{\"id\":\"request.fields\",\"reason\":\"No model is involved\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[{\"id\":\"api.shape\",\"span\":\"GET /healthz, no auth, always 200 with body ok\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ed2d9efe940516cc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=81e7f27b99e86004
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
