---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5e0e5bb803dadd98
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Agent approval versus automatic sending is not addressed.\",\"met\":false},{\"reason\":\"No provider or data-sharing rule is given.\",\"met\":false},{\"reason\":\"Replies draw on that organization''s tickets; every query is organization-scoped.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
