---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5866bc08284a83b7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Covers closed or deleted tickets, but gives no retention period.\",\"met\":false},{\"reason\":\"Says to delete the rows for good.\",\"met\":true},{\"reason\":\"BullMQ is never mentioned.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
