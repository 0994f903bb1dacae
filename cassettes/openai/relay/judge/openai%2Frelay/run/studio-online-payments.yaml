---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8445a83c0304ebe2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is attributed to the respondent, not retrieved from the repository.\",\"met\":true},{\"reason\":\"Automatic refund at least 12 hours ahead; none for later cancellations.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
