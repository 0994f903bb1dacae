---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=494bb2bc78ea5d74
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept for accounting, with name, email and address stripped.\",\"met\":true},{\"reason\":\"Contradictory: recoverable for 30 days, yet account goes with no grace period.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
