---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8a3dca083bf6242f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Mentions poor reception but makes no offline decision.\", \"met\": false}, {\"reason\": \"Joining is by email invitation, but sign-in method is unspecified.\", \"met\": false}, {\"reason\": \"No stack is named.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
