---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=14042f15f874b461
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"Use the route pattern, not the raw path, and the default buckets\",\"Apply it to /v1 only and expose it on the existing /metrics\",\"No new dependencies, no tracing\",\"One httptest test that checks the route label\"]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=262d6f15822a4d11
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"observability.workers\",\"reason\":\"Only /v1 HTTP requests are measured\"},{\"id\":\"observability.enabled\",\"reason\":\"Adds to metrics that are already served\"}],\"precedent\":\"\",\"terms\":[\"chi\",\"RoutePattern\",\"prometheus\",\"promhttp\",\"HistogramVec\",\"middleware\",\"internal/api\",\"httptest\"],\"decisions\":[{\"id\":\"metrics.registry\",\"title\":\"Registry behind /metrics\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"promhttp\",\"NewRegistry\",\"MustRegister\",\"promauto\"],\"requires\":[]}],\"stated\":[{\"id\":\"observability.labels\",\"span\":\"Use the route pattern, not the raw path\",\"options\":[\"bounded\"]},{\"id\":\"observability.exposure\",\"span\":\"expose it on the existing /metrics\",\"options\":[]},{\"id\":\"observability.counted\",\"span\":\"records a Prometheus histogram http_request_duration_seconds with labels method, route and code\",\"options\":[\"timed\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6e0cc870aa79e8f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"metrics.auth_order\",\"title\":\"Requests rejected by the API key check are\",\"kind\":\"choice\",\"question\":\"Should the histogram include requests that requireAPIKey rejects?\",\"options\":[{\"id\":\"before\",\"label\":\"Recorded, with the middleware before auth\",\"consequence\":\"Includes key lookup time; rejections get the route /v1/*\",\"prunes\":[]},{\"id\":\"after\",\"label\":\"Left out, with the middleware after auth\",\"consequence\":\"Auth failures and key lookup time go unmeasured\",\"prunes\":[]}],\"recommend\":\"before\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"Auth order\",\"why\":\"Middleware order decides whether auth failures are counted.\",\"terms\":[\"requireAPIKey\",\"RoutePattern\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"metrics.auth_order\",\"cite\":[{\"n\":16,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"/v1 runs requireAPIKey as middleware, before its sub-route is matched\",\"options\":[\"before\"],\"settles\":false,\"differs\":[]},{\"id\":\"metrics.registry\",\"cite\":[{\"n\":5,\"quote\":\"promhttp.Handler()\"}],\"value\":\"Prometheus''s default registry, served by promhttp.Handler()\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":15,\"quote\":\"r.Handle(\\\"/metrics\\\", promhttp.Handler())\"},{\"n\":16,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"Routes, which mounts /metrics on the root router and /v1 as a subrouter behind requireAPIKey\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":18,\"quote\":\"Migrations must be safe to run\"},{\"n\":19,\"quote\":\"Never log a recipient''s address or phone number\"}],\"value\":\"make test must pass; never log a recipient''s address or phone number\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
