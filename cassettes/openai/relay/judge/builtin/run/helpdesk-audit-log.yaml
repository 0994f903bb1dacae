---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e1ed994e9643e196
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Append-only table given, but retention period is left to be set.\",\"met\":false},{\"reason\":\"Admins view their own organization''s log; queries scoped by organizationId.\",\"met\":true},{\"reason\":\"States no screen and no reconstruction from before launch.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
