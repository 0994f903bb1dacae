---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fe46861fb59e534b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No retention period is given, only an unset setting.\",\"met\":false},{\"reason\":\"Says to delete the rows for good.\",\"met\":true},{\"reason\":\"Says background jobs run on BullMQ; clean-up uses the existing scheduler.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
