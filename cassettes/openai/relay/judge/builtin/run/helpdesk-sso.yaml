---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3d56cb94a0bbbd2f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra first.\",\"met\":true},{\"reason\":\"Password login stays available alongside.\",\"met\":true},{\"reason\":\"Makes no claim that SSO already exists.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
