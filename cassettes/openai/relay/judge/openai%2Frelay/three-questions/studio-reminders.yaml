---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6ac86888e3b31586
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives 24 hours, but leaves the channel open.\",\"met\":false},{\"reason\":\"Neither Twilio nor Sidekiq is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
