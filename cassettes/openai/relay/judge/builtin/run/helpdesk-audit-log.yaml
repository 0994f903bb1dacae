---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c00a9af79b4e407c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept indefinitely until retention is configured, in an append-only table.\",\"met\":true},{\"reason\":\"Admins view their own organization''s log; queries scoped by organizationId.\",\"met\":true},{\"reason\":\"Says no screen needed and nothing reconstructed from before launch.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
