---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0f6cece8a6e71865
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Paging is opt-in; existing clients keep today''s response.\",\"met\":true},{\"reason\":\"Suggests page numbers or offsets rather than cursors.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
