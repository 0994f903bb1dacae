---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0ca4d4fe177e1bf4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A hosted service such as Bunny Stream converts and streams them.\",\"met\":true},{\"reason\":\"Suggests members with a current membership may watch.\",\"met\":true},{\"reason\":\"No live streaming is listed as a constraint.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
