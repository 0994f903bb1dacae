---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a881de17ec75a9d8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"OIDC, with Okta and Entra first.\", \"met\": true}, {\"reason\": \"Local password login stays available alongside.\", \"met\": true}, {\"reason\": \"Makes no claim that SSO already exists.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
