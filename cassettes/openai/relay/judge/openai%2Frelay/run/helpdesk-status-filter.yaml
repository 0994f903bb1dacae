---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=09b0b1cbd0a564cc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps OPEN, PENDING, CLOSED and the 400 invalid status response.\",\"met\":true},{\"reason\":\"States that without the param it behaves as today.\",\"met\":true},{\"reason\":\"Only status is added; organization scoping is an existing rule.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
