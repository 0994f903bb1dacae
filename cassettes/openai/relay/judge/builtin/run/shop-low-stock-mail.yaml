---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ce93e67b9015c704
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Keeps 07:00 America/Chicago, stock below 5 and stock@shop.example.\", \"met\": true}, {\"reason\": \"Says to send nothing if there are none.\", \"met\": true}, {\"reason\": \"''No model changes'' is a constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
