---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=30887ebac2dd9231
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Three shelves a side and rear doors only.\",\"met\":true},{\"reason\":\"Covers rule conflicts and unmeasured parcels, but not overflow.\",\"met\":false},{\"reason\":\"Stacking, this-side-up and weight balance all appear as constraints.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
