---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c10f54e3e99b32eb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Email is the channel; suggested lead time is one day before.\",\"met\":true},{\"reason\":\"Mentions neither Twilio nor Sidekiq; uses Mailgun and Solid Queue.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
