---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6c66de62fa9075cb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps http_request_duration_seconds with method, route and code labels.\",\"met\":true},{\"reason\":\"States \\\"Use the route pattern, not the raw path\\\".\",\"met\":true},{\"reason\":\"Forbids tracing; suggests extra metrics but no dashboards or alerts.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
