---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d005060529cbf229
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Both requireUser and requireAuth appear exactly.\",\"met\":true},{\"reason\":\"Asks only for a rename; no behaviour change requested.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
