---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=95889031fba772f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Two years from creation, all organizations, exempting open or held records.\", \"met\": true}, {\"reason\": \"Says to delete the rows for good.\", \"met\": true}, {\"reason\": \"Lists as decided that background jobs run on BullMQ.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
