---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d58dcfafaeca9998
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Pagination is opt-in; calls without parameters behave as today.\", \"met\": true}, {\"reason\": \"Suggests page numbers or offsets rather than cursors.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
