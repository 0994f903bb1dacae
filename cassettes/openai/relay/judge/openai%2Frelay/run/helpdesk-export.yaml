---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=53200e28a21db0b6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Org admins only, with CSV absent a standard ticket format.\", \"met\": true}, {\"reason\": \"Every query must be scoped by organizationId.\", \"met\": true}, {\"reason\": \"Names MySQL, not MongoDB.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
