---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=34771dafd86deeb9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra first.\",\"met\":true},{\"reason\":\"Password login stays available alongside SSO.\",\"met\":true},{\"reason\":\"Describes current sign-in as email and password only.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
