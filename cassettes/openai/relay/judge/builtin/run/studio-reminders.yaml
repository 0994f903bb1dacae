---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=563dab61047fb04a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Email only, with a suggested lead time of one day.\", \"met\": true}, {\"reason\": \"Names Solid Queue and Mailgun; no Twilio or Sidekiq.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
