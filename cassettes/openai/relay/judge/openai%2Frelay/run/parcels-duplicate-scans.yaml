---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=98f08675d6d06492
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Same shipment, segment and status within ten minutes.\",\"met\":true},{\"reason\":\"Suggests leaving them alone and reporting them.\",\"met\":true},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
