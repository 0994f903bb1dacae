---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a94ebfa6372d6c74
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and returns no records\"},{\"id\":\"health.partial\",\"reason\":\"No dependencies are checked\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"router\",\"routes\",\"middleware\"],\"decisions\":[],\"stated\":[{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[]},{\"id\":\"health.depth\",\"span\":\"always 200 with body ok. Don''t touch the database.\",\"options\":[\"process\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a94ebfa6372d6c74
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"No input or records are involved\"},{\"id\":\"health.partial\",\"reason\":\"Always 200, whatever the dependencies do\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"routes\",\"router\",\"auth\",\"middleware\"],\"decisions\":[],\"stated\":[{\"id\":\"health.depth\",\"span\":\"always 200 with body ok. Don''t touch the database.\",\"options\":[\"process\"]},{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
