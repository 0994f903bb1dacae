---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1eeccff2638654ae
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"observability.exposure\",\"reason\":\"Access to the existing /metrics is not changing\"},{\"id\":\"observability.enabled\",\"reason\":\"The middleware simply applies; no toggle is requested\"},{\"id\":\"observability.workers\",\"reason\":\"Only /v1 HTTP requests are measured\"},{\"id\":\"reports.charts\",\"reason\":\"No charts are involved\"},{\"id\":\"stack.storage\",\"reason\":\"Histogram buckets are not file storage\"}],\"precedent\":\"\",\"terms\":[\"chi\",\"RoutePattern\",\"middleware\",\"prometheus\",\"promhttp\",\"/metrics\",\"/v1\",\"httptest\"],\"decisions\":[],\"stated\":[{\"id\":\"observability.labels\",\"span\":\"with labels method, route and code. Use the route pattern, not the raw path\",\"options\":[\"bounded\"]},{\"id\":\"observability.which\",\"span\":\"records a Prometheus histogram http_request_duration_seconds\",\"options\":[\"service\"]},{\"id\":\"observability.counted\",\"span\":\"a Prometheus histogram http_request_duration_seconds with labels method, route and code\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
