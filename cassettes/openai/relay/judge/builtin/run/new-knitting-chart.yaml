---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=730f18790550044b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Flat versus in-the-round knitting is not addressed.\",\"met\":false},{\"reason\":\"No chart output format is named.\",\"met\":false},{\"reason\":\"Adds per-user preferences, permissions and stored notifications, implying accounts and database.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
