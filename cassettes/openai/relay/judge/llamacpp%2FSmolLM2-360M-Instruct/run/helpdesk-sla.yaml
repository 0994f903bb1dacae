---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fe95e4045a5aed1e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Nothing on business hours or when the clock pauses.\",\"met\":false},{\"reason\":\"Only says \\\"somebody\\\"; no recipient is chosen.\",\"met\":false},{\"reason\":\"Decides that jobs run on BullMQ and mail goes through Postmark.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
