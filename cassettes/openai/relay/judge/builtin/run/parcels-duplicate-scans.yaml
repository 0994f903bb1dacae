---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e32cd4cb17713835
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Duplicates are recognised by idempotency key or event id.\", \"met\": true}, {\"reason\": \"Existing affected records are reported, not repaired; backfill is separate.\", \"met\": true}, {\"reason\": \"Neither Redis nor Kafka is mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
