---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=992b7b1e0862f448
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Thirteen months, in an append-only table with a hash chain.\",\"met\":true},{\"reason\":\"Admins look through their own organization''s log.\",\"met\":true},{\"reason\":\"Says no screen is needed and nothing pre-launch is reconstructed.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
