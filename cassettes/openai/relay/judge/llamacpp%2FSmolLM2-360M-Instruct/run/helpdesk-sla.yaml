---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a21f0e62d4a03f82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says nothing about when the clock runs or pauses.\",\"met\":false},{\"reason\":\"Only \\\"somebody\\\" is emailed; no recipient is named.\",\"met\":false},{\"reason\":\"Lists Postmark for mail and BullMQ for jobs as decided.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
