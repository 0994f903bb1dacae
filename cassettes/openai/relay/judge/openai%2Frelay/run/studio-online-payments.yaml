---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9ffc9d9c5eb52c63
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is attributed to the respondent, not the repository.\",\"met\":true},{\"reason\":\"Automatic refund at least 12 hours ahead; none later.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
