---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=929e2c6ef69290aa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps the unchecked suspicion verbatim and never asserts a cause.\",\"met\":true},{\"reason\":\"Stays a bug fix with a regression test; adds no feature.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
