---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ff99fc7ae4c7c5ae
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Token sign-in is suggested, but no API style is named.\", \"met\": false}, {\"reason\": \"States that payments go through Stripe.\", \"met\": true}, {\"reason\": \"Website stays unchanged; API stays compatible with installed versions.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
