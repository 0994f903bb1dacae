---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=999dbad6ceafcb3c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Agent approval before sending is not addressed.\",\"met\":false},{\"reason\":\"Names no provider or permitted data.\",\"met\":false},{\"reason\":\"Replies draw on that organization''s tickets; every query is organization-scoped.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
