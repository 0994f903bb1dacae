---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7520f66ca3c6dbce
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Next person is emailed an offer with a deadline.\", \"met\": true}, {\"reason\": \"Mentions a cutoff before the start but gives no value.\", \"met\": false}, {\"reason\": \"Names Solid Queue as the job runner.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
