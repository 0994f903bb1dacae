---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=925f4b54d0ff5277
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Task keeps tracking_number CharField and nullable shipped_at DateTimeField verbatim.\",\"met\":true},{\"reason\":\"Only paid orders with a number are affected; others are skipped.\",\"met\":true},{\"reason\":\"All three are excluded in the task and constraints.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
