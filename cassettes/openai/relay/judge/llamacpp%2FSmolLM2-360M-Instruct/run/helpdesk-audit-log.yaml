---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bef7ba545ccc582d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept until a retention period is set, in an append-only table.\",\"met\":true},{\"reason\":\"Quoted request specifies own organization''s log; queries must be organizationId-scoped.\",\"met\":true},{\"reason\":\"States no screen needed and no reconstructing anything before launch.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
