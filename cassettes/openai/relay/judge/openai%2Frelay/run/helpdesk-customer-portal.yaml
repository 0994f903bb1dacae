---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3a2c35be16173287
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests an expiring emailed sign-in link.\",\"met\":true},{\"reason\":\"States that requesters never see agents'' notes.\",\"met\":true},{\"reason\":\"None of Stripe, Resend or MongoDB is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
