---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5b2d814baef9626c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Existing keys keep full rights 90 days, then lose scan posting.\",\"met\":true},{\"reason\":\"A separately issued management key creates and revokes keys.\",\"met\":true},{\"reason\":\"A constraint rules out building a dashboard.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
