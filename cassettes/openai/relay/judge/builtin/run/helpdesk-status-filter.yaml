---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=321cea6f4468c06e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Task keeps OPEN, PENDING, CLOSED and the 400 error response.\",\"met\":true},{\"reason\":\"States that without the param it behaves as today.\",\"met\":true},{\"reason\":\"No other filter is added, despite irrelevant new-field assumptions.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
