---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e16b6c1c3229bc20
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps OPEN, PENDING, CLOSED and the 400 error response.\",\"met\":true},{\"reason\":\"States that without the param it behaves as today.\",\"met\":true},{\"reason\":\"No new filter; organization scoping is an existing repository rule.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
