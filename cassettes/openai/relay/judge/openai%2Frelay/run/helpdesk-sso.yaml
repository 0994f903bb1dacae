---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e2204082f03a7366
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra.\",\"met\":true},{\"reason\":\"Says password sign-in stays available.\",\"met\":true},{\"reason\":\"Describes current sign-in as email and password only.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
