---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=051d74282f1391a3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Compatibility for existing callers is not addressed.\",\"met\":false},{\"reason\":\"Suggests page numbers or offsets, meaning offset-style pagination.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
