---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=838ad64309dae07b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"''No auth'' is a stated constraint.\", \"met\": true}, {\"reason\": \"''Don''t touch the database'' is a stated constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
