---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fe5c92532dd2d721
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Compatibility for existing callers is never addressed.\",\"met\":false},{\"reason\":\"Suggests offset-style paging by page numbers or offsets.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
