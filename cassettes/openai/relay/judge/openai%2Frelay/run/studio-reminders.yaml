---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f469d36f91ffc79b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Email only, suggested 24 hours before the class.\",\"met\":true},{\"reason\":\"Neither Twilio nor Sidekiq is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
