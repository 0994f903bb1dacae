---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7ccc6565ed124d2a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The first person in line is booked automatically.\",\"met\":true},{\"reason\":\"Stops two hours before the class.\",\"met\":true},{\"reason\":\"Sidekiq is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
