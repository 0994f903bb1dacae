---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ec21869d0ba7077f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Invitations go by email, and mail goes through Postmark.\",\"met\":true},{\"reason\":\"An invitation expires after 7 days.\",\"met\":true},{\"reason\":\"The Resend service is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
