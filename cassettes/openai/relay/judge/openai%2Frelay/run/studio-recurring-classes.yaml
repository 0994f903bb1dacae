---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3b912274f214b0c1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Bookings carry over and members are told.\", \"met\": true}, {\"reason\": \"A rolling 12 weeks.\", \"met\": true}, {\"reason\": \"Decided section gives Europe/Berlin as the zone, with nothing conflicting.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
