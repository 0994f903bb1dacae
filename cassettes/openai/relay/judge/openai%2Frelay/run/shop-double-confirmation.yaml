---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7eda288045b33775
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Repeated delivery stays an unchecked suspicion; the task is to investigate.\",\"met\":true},{\"reason\":\"Scope stays on fixing duplicate emails, with a regression test.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
