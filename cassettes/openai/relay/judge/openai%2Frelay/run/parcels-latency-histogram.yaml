---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1b7af903efd819e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Keeps http_request_duration_seconds with method, route and code.\", \"met\": true}, {\"reason\": \"Says route pattern, not the raw path.\", \"met\": true}, {\"reason\": \"Tracing is excluded; no dashboards or alerts are added.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
