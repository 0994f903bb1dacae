---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c9f804b3044ba2d0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept for accounting, stripped of name, email and address.\",\"met\":true},{\"reason\":\"Decided: 14-day grace, then permanent; this outranks a conflicting guess.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
