---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=887462a171489f75
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps OPEN, PENDING, CLOSED and the 400 with its error body.\",\"met\":true},{\"reason\":\"States \\\"Without the param it behaves as today\\\".\",\"met\":true},{\"reason\":\"Only status is added; organization scoping is an existing repository rule.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
