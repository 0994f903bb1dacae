---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9c83c98de9f00e96
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Task and constraints both say no auth.\",\"met\":true},{\"reason\":\"Explicit constraint forbids database use, though a readiness suggestion conflicts.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
