---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c51b8ff4e30bd660
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never specifies flat or in the round.\",\"met\":false},{\"reason\":\"No chart output format is named.\",\"met\":false},{\"reason\":\"Per-person preferences and stored notification history imply accounts and a database.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
