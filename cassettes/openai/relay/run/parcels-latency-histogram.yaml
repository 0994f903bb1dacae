---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=68910738b961c564
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"feature.storage\",\"reason\":\"No tables or columns are added\"}],\"precedent\":\"\",\"terms\":[\"chi\",\"RoutePattern\",\"prometheus\",\"promhttp\",\"HistogramVec\",\"WrapResponseWriter\",\"/metrics\",\"/v1\"],\"decisions\":[{\"id\":\"metrics.registry\",\"title\":\"Registry served by /metrics\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"promhttp\",\"NewRegistry\",\"MustRegister\",\"promauto\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c9db6edc646b5bdd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"metrics.auth_order\",\"title\":\"Requests rejected by the API key check\",\"kind\":\"choice\",\"question\":\"Should the histogram include requests that requireAPIKey rejects?\",\"options\":[{\"id\":\"before\",\"label\":\"Recorded, with the middleware before auth\",\"consequence\":\"Includes auth time; rejections get the route label /v1/*\",\"prunes\":[]},{\"id\":\"after\",\"label\":\"Left out, with the middleware after auth\",\"consequence\":\"Auth failures and key lookup time are not measured\",\"prunes\":[]}],\"recommend\":\"before\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"Auth order\",\"why\":\"Middleware order decides whether auth failures are visible.\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"metrics.auth_order\",\"cite\":[{\"n\":10,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"requireAPIKey runs on /v1 before its subroutes are matched\",\"options\":[\"before\"],\"settles\":false,\"differs\":[]},{\"id\":\"metrics.registry\",\"cite\":[{\"n\":9,\"quote\":\"promhttp.Handler()\"}],\"value\":\"the default Prometheus registry\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":9,\"quote\":\"r.Handle(\\\"/metrics\\\"\"},{\"n\":10,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"Routes, which mounts /metrics and the /v1 subrouter with requireAPIKey\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=14042f15f874b461
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"Use the route pattern, not the raw path, and the default buckets\",\"Apply it to /v1 only and expose it on the existing /metrics\",\"No new dependencies, no tracing\",\"One httptest test that checks the route label\"]}\n"},"finish_reason":"stop"}]}'
