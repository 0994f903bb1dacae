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
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and reads no records\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[\"new\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e46a4f207d4a8950
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"api.routes_today\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\", func(r chi.Router) {\"}],\"value\":\"/metrics sits on the root chi router without auth; requireAPIKey, which queries the database, applies inside /v1\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.versioning\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"/v1 for the API; /metrics is unversioned at the root\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.models\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":11,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=094e2ad9e2d7db4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"no auth\",\"always 200 with body ok\",\"Don''t touch the database\"]}"},"finish_reason":"stop"}]}'
