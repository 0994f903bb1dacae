---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=365db8103806c8fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retains OPEN, PENDING, CLOSED and the 400 error body.\",\"met\":true},{\"reason\":\"States that without the param it behaves as today.\",\"met\":true},{\"reason\":\"No additional filter is requested.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
