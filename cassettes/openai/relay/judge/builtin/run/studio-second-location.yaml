---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d160ce2265f327df
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Accounts are shared; tenant admins cannot see across tenants.\",\"met\":true},{\"reason\":\"Time zones and time display are never addressed.\",\"met\":false},{\"reason\":\"Quoted request assigns everything existing to the original studio.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
