---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8ebc83e101f160b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is quoted as the respondent''s choice, not a repository fact.\",\"met\":true},{\"reason\":\"Mentions reflecting provider refunds, but nothing on money when bookings are cancelled.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
