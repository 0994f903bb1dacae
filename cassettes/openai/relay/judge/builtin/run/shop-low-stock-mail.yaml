---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=63b35656429419e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps 07:00 America/Chicago, stock below 5 and stock@shop.example.\",\"met\":true},{\"reason\":\"States \\\"Send nothing if there are none\\\".\",\"met\":true},{\"reason\":\"\\\"No model changes\\\" appears in the task and constraints.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
