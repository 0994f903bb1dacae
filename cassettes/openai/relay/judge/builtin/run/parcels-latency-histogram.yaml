---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=562c049b919b4c0c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Keeps http_request_duration_seconds with method, route and code.\", \"met\": true}, {\"reason\": \"Says route pattern, not the raw path.\", \"met\": true}, {\"reason\": \"Suggests extra metrics, but no tracing, dashboards or alerts.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
