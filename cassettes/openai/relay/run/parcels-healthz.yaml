---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=094e2ad9e2d7db4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"no auth\",\"always 200 with body ok\",\"Don''t touch the database\"]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a94ebfa6372d6c74
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and returns no records\"},{\"id\":\"health.partial\",\"reason\":\"Always 200; no dependencies are checked\"},{\"id\":\"today.pagination\",\"reason\":\"Returns no list\"},{\"id\":\"today.models\",\"reason\":\"Must not touch the database\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"router\",\"middleware\",\"auth\"],\"decisions\":[{\"id\":\"health.middleware\",\"title\":\"Global middleware that requires auth or queries the database\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"middleware\",\"app.use\",\"before_action\",\"session\",\"authenticate\"],\"requires\":[]}],\"stated\":[{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[\"new\"]},{\"id\":\"health.depth\",\"span\":\"always 200 with body ok. Don''t touch the database.\",\"options\":[\"process\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=3491f2a02f2cdb2b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"health.middleware\",\"cite\":[{\"n\":12,\"quote\":\"r.Use(requireAPIKey(db))\"},{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"none on the root router; the API key check, which queries the database, applies only inside /v1\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"api.routes_today\",\"cite\":[{\"n\":3,\"quote\":\"r.Handle(\\\"/metrics\\\"\"},{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"a chi router with /metrics at the root and shipment routes under /v1\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
