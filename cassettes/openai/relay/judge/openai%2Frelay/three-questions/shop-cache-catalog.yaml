---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=dc1e44dc94184347
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says Redis, as in production.\",\"met\":true},{\"reason\":\"Staleness is left open with \\\"you decide\\\".\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
