---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7f4432f66e85740e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No encoding or streaming approach is specified, only generic downloads.\",\"met\":false},{\"reason\":\"Request has members browse and resume videos, with access checked.\",\"met\":true},{\"reason\":\"No live streaming is an explicit constraint.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
