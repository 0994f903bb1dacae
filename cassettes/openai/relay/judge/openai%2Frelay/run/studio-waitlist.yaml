---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8e4a9de0d0d1f0b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests offering the place to the first person for limited time.\",\"met\":true},{\"reason\":\"Suggests filling spots until two hours before class.\",\"met\":true},{\"reason\":\"Names Solid Queue; Sidekiq is not mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
