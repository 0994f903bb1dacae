---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=334c669540b187a2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Invitations are emailed, and mail goes through Postmark.\",\"met\":true},{\"reason\":\"An invitation expires after 7 days.\",\"met\":true},{\"reason\":\"The Resend service is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
