---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e133b7375c5e0322
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Accounts are shared; partner sees only Lisbon''s customers, bookings and takings.\", \"met\": true}, {\"reason\": \"Says ''a named time zone'' without choosing each studio''s local zone.\", \"met\": false}, {\"reason\": \"Existing data belongs to the original studio.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
