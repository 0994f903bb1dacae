---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2b89adbb397f914e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Email only, with a suggested lead time of one day before.\",\"met\":true},{\"reason\":\"Names Mailgun and Solid Queue; neither Twilio nor Sidekiq appears.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
