---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=392c92067ed00bf0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Invitations go by email, and mail goes through Postmark.\",\"met\":true},{\"reason\":\"Says an invitation expires after 7 days.\",\"met\":true},{\"reason\":\"The Resend service is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
