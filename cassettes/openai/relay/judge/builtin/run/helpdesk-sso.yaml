---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=13deb7061ecb35b5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra.\",\"met\":true},{\"reason\":\"Says password sign-in stays available.\",\"met\":true},{\"reason\":\"Makes no claim that SSO already exists.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
