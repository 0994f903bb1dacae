---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e2547bc1c45a90e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"No tide data source is given.\", \"met\": false}, {\"reason\": \"No effect of an unsuitable tide is stated.\", \"met\": false}, {\"reason\": \"No payment provider is mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
