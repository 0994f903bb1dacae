---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=50a215f0c9b54fe1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Series editing is covered, but not lessons with bookings.\", \"met\": false}, {\"reason\": \"No horizon for generating lessons is given.\", \"met\": false}, {\"reason\": \"Notes Berlin as today''s zone, but reads times in each person''s zone.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
