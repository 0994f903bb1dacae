---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0dfbcf8429db39b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Three shelves a side and rear doors only.\",\"met\":true},{\"reason\":\"Covers rule conflicts and unmeasured parcels, but not overflow.\",\"met\":false},{\"reason\":\"Stacking, this-side-up and balance are all listed as constraints.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
