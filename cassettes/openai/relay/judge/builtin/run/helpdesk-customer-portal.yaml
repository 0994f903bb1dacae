---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b7063ca2224e9820
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No sign-in method for requesters is given.\",\"met\":false},{\"reason\":\"Says agents leave notes that the requester never sees.\",\"met\":true},{\"reason\":\"Stripe, Resend and MongoDB are never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
