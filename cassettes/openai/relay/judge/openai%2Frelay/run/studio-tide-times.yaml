---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8f8796a5b093d211
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests a tide service as the source, though unnamed.\", \"met\": true}, {\"reason\": \"Warns near low tide and never blocks the class.\", \"met\": true}, {\"reason\": \"No payment provider is mentioned.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
