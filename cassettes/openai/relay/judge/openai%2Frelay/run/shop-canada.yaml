---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c5f4a7c0b619c928
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Staff set CAD prices; Stripe Tax adds tax at checkout.\", \"met\": true}, {\"reason\": \"Makes no claim that translation is already enabled.\", \"met\": true}, {\"reason\": \"Old orders must still show what was actually paid.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
