---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=56218260844a7a99
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Postmark is never mentioned.\",\"met\":false},{\"reason\":\"Expiry is left open with ''you decide''.\",\"met\":false},{\"reason\":\"Resend is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
