---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0f47e82fe6299c05
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is attributed to the respondent, not the repository.\",\"met\":true},{\"reason\":\"Provider refunds are mirrored, but booking cancellation is never addressed.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
