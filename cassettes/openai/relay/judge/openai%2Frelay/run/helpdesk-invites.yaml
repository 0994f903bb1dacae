---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=197efaafeda5e78b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Invitations are emailed, and mail goes through Postmark.\", \"met\": true}, {\"reason\": \"Invitations expire after 7 days.\", \"met\": true}, {\"reason\": \"''Resend'' appears only as a verb, not a provider.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
