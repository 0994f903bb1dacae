---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b6390e2fd9b0600c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Daily exchange rates are suggested, but tax calculation is never specified.\", \"met\": false}, {\"reason\": \"Makes no claim that translation is already enabled.\", \"met\": true}, {\"reason\": \"Existing amounts are not converted or recomputed.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
