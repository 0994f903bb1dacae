---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e099509780000e08
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The first on the waitlist is offered it for a limited time.\",\"met\":true},{\"reason\":\"Gives a cancellation cutoff, but none for waitlist movement.\",\"met\":false},{\"reason\":\"Names Solid Queue, not Sidekiq.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
