---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=908c70e2c5c50bd9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names OIDC, with Okta and Entra first.\",\"met\":true},{\"reason\":\"Local password login stays available alongside.\",\"met\":true},{\"reason\":\"Describes today''s sign-in as email and password only.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
