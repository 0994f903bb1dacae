---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=24b5fb993e04c3d1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Hosted streaming is specified, but encoding gets no definite answer.\",\"met\":false},{\"reason\":\"Suggests current members only.\",\"met\":true},{\"reason\":\"No live streaming is a stated constraint.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
