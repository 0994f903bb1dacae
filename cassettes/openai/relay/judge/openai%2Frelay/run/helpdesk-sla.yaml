---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a2030c6969fb91b3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Decided business hours per organization; the clock stops while PENDING.\", \"met\": true}, {\"reason\": \"Suggests the owner and people directly involved, though no unassigned fallback.\", \"met\": true}, {\"reason\": \"Decided section names BullMQ for jobs and Postmark for mail.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
