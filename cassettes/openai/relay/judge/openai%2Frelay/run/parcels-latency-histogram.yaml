---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=56cade469e6c6f15
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps http_request_duration_seconds with method, route and code.\",\"met\":true},{\"reason\":\"Says to use the route pattern, not the raw path.\",\"met\":true},{\"reason\":\"Rules out tracing and adds no dashboards or alerts.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
