---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=042ba6f2063adb93
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names http_request_duration_seconds and the labels method, route and code.\",\"met\":true},{\"reason\":\"Explicitly requires the route pattern instead of the raw path.\",\"met\":true},{\"reason\":\"Tracing is ruled out; no dashboards or alerts appear.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
