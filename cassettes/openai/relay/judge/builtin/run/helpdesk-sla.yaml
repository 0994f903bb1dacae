---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ee41d45b3bc7da9f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Runs around the clock and ''can pause'', but never says when.\", \"met\": false}, {\"reason\": \"Suggests the owner and people directly involved as recipients.\", \"met\": true}, {\"reason\": \"Decided section names BullMQ for jobs and Postmark for mail.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
