---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8976f5b3f227ccbd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests offering the place to the first person for a limited time.\",\"met\":true},{\"reason\":\"Suggests the waitlist stops filling spots two hours before class.\",\"met\":true},{\"reason\":\"Names Solid Queue and the async adapter, never Sidekiq.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
