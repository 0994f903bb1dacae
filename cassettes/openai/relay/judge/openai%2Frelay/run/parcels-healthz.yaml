---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ed68278d120cfa68
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Constraint states no auth.\",\"met\":true},{\"reason\":\"Constraint says not to touch the database.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
