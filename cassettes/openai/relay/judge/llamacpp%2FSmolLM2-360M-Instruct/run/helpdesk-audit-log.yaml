---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2faae28ff297cbbc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept until a retention period is set, in an append-only table.\",\"met\":true},{\"reason\":\"Admins view their own organization''s log; queries are scoped by organizationId.\",\"met\":true},{\"reason\":\"States no screen is needed and nothing before launch needs reconstructing.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
