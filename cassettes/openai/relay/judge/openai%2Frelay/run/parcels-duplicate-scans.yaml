---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=41b3641a808d7700
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Same shipment, segment and status within ten minutes.\",\"met\":true},{\"reason\":\"Stored duplicates are kept and listed for review.\",\"met\":true},{\"reason\":\"Neither Redis nor Kafka is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
