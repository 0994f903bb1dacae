---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d7df8f0565b70c3e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Uses the existing email channel, one day before.\", \"met\": true}, {\"reason\": \"Names Solid Queue and Mailgun; no Twilio or Sidekiq.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
