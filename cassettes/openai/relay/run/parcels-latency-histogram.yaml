---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=da1823097b831458
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"reports.charts\", \"reason\": \"No charts involved\"}, {\"id\": \"stack.storage\", \"reason\": \"No files stored\"}, {\"id\": \"display.gaps\", \"reason\": \"Nothing is displayed\"}, {\"id\": \"observability.workers\", \"reason\": \"Only HTTP requests to /v1 are measured\"}, {\"id\": \"observability.enabled\", \"reason\": \"Simply joins the existing metrics\"}], \"precedent\": \"\", \"terms\": [\"chi\", \"RoutePattern\", \"prometheus\", \"promhttp\", \"HistogramVec\", \"WrapResponseWriter\", \"/metrics\", \"/v1\"], \"decisions\": [], \"stated\": [{\"id\": \"observability.labels\", \"span\": \"with labels method, route and code. Use the route pattern, not the raw path\", \"options\": [\"bounded\"]}, {\"id\": \"observability.exposure\", \"span\": \"expose it on the existing /metrics\", \"options\": []}, {\"id\": \"observability.which\", \"span\": \"records a Prometheus histogram http_request_duration_seconds\", \"options\": [\"service\"]}, {\"id\": \"observability.counted\", \"span\": \"a Prometheus histogram http_request_duration_seconds with labels method, route and code\", \"options\": []}]}"},"finish_reason":"stop"}]}'
