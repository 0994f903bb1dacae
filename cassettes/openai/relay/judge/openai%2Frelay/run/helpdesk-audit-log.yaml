---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=14a91d2933d33449
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Hash chain is specified, but the retention period is left unset.\",\"met\":false},{\"reason\":\"Admins filter only their own organization''s entries.\",\"met\":true},{\"reason\":\"Constraints say no screen and no reconstructing pre-launch history.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
