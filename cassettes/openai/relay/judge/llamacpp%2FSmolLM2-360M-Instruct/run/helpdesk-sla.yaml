---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=01a4ce0e51cdfdd0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Business hours and clock pauses are not addressed.\",\"met\":false},{\"reason\":\"Only says somebody should be emailed.\",\"met\":false},{\"reason\":\"Lists BullMQ for jobs and Postmark for mail as decided.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
