---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=32e83e8fde5dadf1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"States payments go through Stripe and cites the existing integration.\",\"met\":true},{\"reason\":\"Allows partial refunds up to the amount paid.\",\"met\":true},{\"reason\":\"Names Stripe and Amazon SES; neither Braintree nor SendGrid appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
