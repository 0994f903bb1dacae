---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c7ae1f0f2f58faba
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps http_request_duration_seconds with labels method, route and code.\",\"met\":true},{\"reason\":\"Says to use the route pattern, not the raw path.\",\"met\":true},{\"reason\":\"Rules out tracing and asks for no dashboards or alerts.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
