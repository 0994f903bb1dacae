---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f07437e878688670
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No retention period given; only a setting that starts off.\",\"met\":false},{\"reason\":\"Says to delete the rows for good.\",\"met\":true},{\"reason\":\"BullMQ listed generally, but this job gets cron, since no scheduler found.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
