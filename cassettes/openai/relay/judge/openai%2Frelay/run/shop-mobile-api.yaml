---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5de961a144496d11
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No API style is named; authentication is left as token or session.\", \"met\": false}, {\"reason\": \"Stripe is the decided payment provider.\", \"met\": true}, {\"reason\": \"Website stays unchanged; old app versions cannot be forced to update.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
