---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f4f1aba65969b5b7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No length or alphabet is given.\", \"met\": false}, {\"reason\": \"Backfilling existing shipments is not addressed.\", \"met\": false}, {\"reason\": \"Does not say whether the UUID stays the API identifier.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
