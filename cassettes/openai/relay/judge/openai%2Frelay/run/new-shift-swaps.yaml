---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4197c411b128c1a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"A swap is final once the manager approves it.\", \"met\": true}, {\"reason\": \"Defers to an unnamed framework''s sign-in; no method is given.\", \"met\": false}, {\"reason\": \"Easy upkeep is a constraint, with managed hosting.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
