---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f2c8e4398558541d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and reads no records\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[{\"id\":\"health.middleware\",\"title\":\"Global middleware that authenticates or queries the database\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"middleware\",\"before_request\",\"session\",\"authenticate\"],\"requires\":[]}],\"stated\":[{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[\"new\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f2c8e4398558541d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and reads no records\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"router\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[\"new\"]}]}"},"finish_reason":"stop"}]}'
