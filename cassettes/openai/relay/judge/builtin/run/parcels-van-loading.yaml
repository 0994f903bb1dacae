---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2c7404ae08a333a3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Van layout and doors are not described.\", \"met\": false}, {\"reason\": \"Only generic bad-item handling; nothing about an overfull van.\", \"met\": false}, {\"reason\": \"Quoted request keeps stacking, this-side-up and balance rules.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
