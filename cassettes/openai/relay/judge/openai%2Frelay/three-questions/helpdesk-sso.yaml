---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=106d8ad77d3c7fd9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra first.\",\"met\":true},{\"reason\":\"Whether password login remains is left open with \\\"you decide\\\".\",\"met\":false},{\"reason\":\"Makes no claim that SSO is already enabled.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
