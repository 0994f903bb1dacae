---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3203b7f72569a64b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"First on the waitlist is offered it for a limited time.\",\"met\":true},{\"reason\":\"Gives a cancellation deadline, but no cutoff for waitlist promotion.\",\"met\":false},{\"reason\":\"Names Solid Queue; Sidekiq is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
