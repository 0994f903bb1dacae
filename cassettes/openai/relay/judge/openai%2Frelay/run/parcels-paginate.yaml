---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c29ccba5a215860d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests callers without paging parameters still get everything; paging is opt-in.\",\"met\":true},{\"reason\":\"Suggests page numbers or offsets, meaning offset-style rather than cursor paging.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
