---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a5064012080a2ee8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Invitations are emailed, and mail goes through Postmark.\",\"met\":true},{\"reason\":\"Invitations expire after 7 days.\",\"met\":true},{\"reason\":\"Resend is never named as a provider.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
