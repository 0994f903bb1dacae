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
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.bad\",\"reason\":\"Takes no input and returns no records\"},{\"id\":\"health.partial\",\"reason\":\"No dependencies are checked\"}],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[{\"id\":\"health.depth\",\"span\":\"always 200 with body ok. Don''t touch the database.\",\"options\":[\"process\"]},{\"id\":\"api.shape\",\"span\":\"always 200 with body ok\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0e4106aacd7848a8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"healthz\",\"health\",\"router\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b5edd17b7e6c89d5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"healthz\",\"routes\",\"middleware\",\"auth\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=5ef8d82ee3810553
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"api.routes_today\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\", func(r chi.Router)\"},{\"n\":6,\"quote\":\"r.Handle(\\\"/metrics\\\", promhttp.Handler())\"}],\"value\":\"a chi router, with /metrics open at the root and the API key check applied inside /v1\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.models\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":14,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
