---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ddf3a734a3541edd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Orders are kept and anonymised.\", \"met\": true}, {\"reason\": \"Task sets a 14-day grace period, then permanent, outranking the guess.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
