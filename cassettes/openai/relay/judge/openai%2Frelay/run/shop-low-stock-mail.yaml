---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f99a2f38bc4f4b87
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Keeps 07:00 America/Chicago, stock below 5 and stock@shop.example.\", \"met\": true}, {\"reason\": \"''Send nothing if there are none'' is a constraint.\", \"met\": true}, {\"reason\": \"''No model changes'' is a constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
