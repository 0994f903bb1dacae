---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=82c6fcc473bbd384
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"OIDC, with Okta and Entra first.\", \"met\": true}, {\"reason\": \"Local password login stays available alongside.\", \"met\": true}, {\"reason\": \"Describes today''s sign-in as email and password only.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
