---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2627c36f743ddb8f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Uploaded scan of signed paper, viewable by admins and the signer.\", \"met\": true}, {\"reason\": \"Existing bookings are grandfathered; the rule applies from now on.\", \"met\": true}, {\"reason\": \"S3 is never mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
