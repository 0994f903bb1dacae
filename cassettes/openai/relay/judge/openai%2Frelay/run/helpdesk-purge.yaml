---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d94c983d60b6c94e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No retention period is given, only a setting off until set.\",\"met\":false},{\"reason\":\"Says rows are deleted for good.\",\"met\":true},{\"reason\":\"States background jobs run on BullMQ.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
