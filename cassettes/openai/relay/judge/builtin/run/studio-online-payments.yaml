---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d8e73f56f515e2ea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is attributed to the respondent.\",\"met\":true},{\"reason\":\"Refunds on cancellation are not addressed.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
