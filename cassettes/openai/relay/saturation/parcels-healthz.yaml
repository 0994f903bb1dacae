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
        body: operation=expand&instruction=00033525ff2c5ac9&input=b6e0e7da124b9e10
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"healthz\",\"routes\",\"middleware\"],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=11b70da6305d1f93
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"healthz\",\"router\",\"middleware\"],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e76679db82101473
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"health.middleware\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"none on the root router; the API key check, which queries the database, applies inside /v1\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"api.routes_today\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"/metrics on the root router without auth, and a /v1 group behind API keys\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.versioning\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"/v1 for the API, while /metrics is unversioned\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.models\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":11,\"quote\":\"Migrations must be safe\"}],\"value\":\"make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
