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
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and reads no records\"},{\"id\":\"today.pagination\",\"reason\":\"Returns no list\"},{\"id\":\"stack.orm\",\"reason\":\"Must not touch the database\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[{\"id\":\"api.shape\",\"span\":\"GET /healthz, no auth, always 200 with body ok\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0c6d0bc2777d6f55
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.shape\",\"reason\":\"Path and response are fully specified\"},{\"id\":\"api.bad\",\"reason\":\"No input or records; always 200\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"router\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
