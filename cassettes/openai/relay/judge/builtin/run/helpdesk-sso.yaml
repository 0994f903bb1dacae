---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a46c14d56fef6405
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra first.\",\"met\":true},{\"reason\":\"Says local password login stays available alongside.\",\"met\":true},{\"reason\":\"Treats SSO as new work, never as already enabled.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
