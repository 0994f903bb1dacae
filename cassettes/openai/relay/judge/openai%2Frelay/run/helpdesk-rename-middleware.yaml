---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=68bcabdf703684b6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Both requireUser and requireAuth appear verbatim in the task.\",\"met\":true},{\"reason\":\"Requests only the rename, with no change to authentication behaviour.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
