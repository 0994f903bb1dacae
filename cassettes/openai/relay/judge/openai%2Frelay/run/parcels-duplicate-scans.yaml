---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d8d6bec3981a59b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Same shipment, segment and status within ten minutes.\", \"met\": true}, {\"reason\": \"Existing affected records are reported, not repaired; backfill is separate.\", \"met\": true}, {\"reason\": \"Neither Redis nor Kafka is mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
