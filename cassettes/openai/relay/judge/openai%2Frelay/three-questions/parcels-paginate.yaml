---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=67e2b8d724f52716
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Existing callers must keep working; paging only when limit is passed.\",\"met\":true},{\"reason\":\"Names a cursor, in a Link header.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
