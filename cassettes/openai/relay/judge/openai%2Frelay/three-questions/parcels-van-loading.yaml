---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9e9f53600367b132
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Three shelves a side and rear doors only.\",\"met\":true},{\"reason\":\"Overflow is not addressed; the related question is left open.\",\"met\":false},{\"reason\":\"Keeps the stacking, this-side-up and balance rules.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
