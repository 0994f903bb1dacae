---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2a0dd3b44db1b637
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps the suspicion and asks why; code findings declare no cause.\",\"met\":true},{\"reason\":\"Stays a duplicate-email fix, with no new feature.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
