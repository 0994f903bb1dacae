---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3b1e2c23ac99bc02
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests emailing the next person an offer with a deadline.\",\"met\":true},{\"reason\":\"Suggests until two hours before, then open to anyone.\",\"met\":true},{\"reason\":\"Names Solid Queue; Sidekiq is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
