---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7cb5132d5167708e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The duplicate is closed and linked, keeping its messages.\",\"met\":true},{\"reason\":\"Constraint says API first, UI later.\",\"met\":true},{\"reason\":\"Forbids changing /api/v1 response shapes and keeps the merge link out.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
