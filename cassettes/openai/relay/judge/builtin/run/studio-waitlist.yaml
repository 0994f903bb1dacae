---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=43f13c9aff017b07
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests emailing the next person an offer with an acceptance deadline.\",\"met\":true},{\"reason\":\"Mentions a cutoff before the start but never says how long.\",\"met\":false},{\"reason\":\"Names Solid Queue as the job runner; Sidekiq never appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
