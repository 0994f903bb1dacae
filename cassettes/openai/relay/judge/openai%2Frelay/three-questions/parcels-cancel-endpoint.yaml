---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6e68f7f569b410d1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps all three outcomes verbatim.\",\"met\":true},{\"reason\":\"Repeated cancel does nothing; publishing follows only a real change.\",\"met\":true},{\"reason\":\"Explicitly excludes schema changes, refunds and notifications.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
