---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=db2d2ef16d3f96a3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"About ten digits, including a check digit.\", \"met\": true}, {\"reason\": \"''Existing rows'' is decided as a code for each shipment.\", \"met\": true}, {\"reason\": \"Code is used alongside the UUID, which the API keeps using.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
