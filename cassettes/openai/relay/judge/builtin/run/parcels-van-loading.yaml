---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=60a9c5253356c55c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No van layout or doors are described.\",\"met\":false},{\"reason\":\"Does not address parcels that do not fit.\",\"met\":false},{\"reason\":\"The quoted request keeps stacking, this-side-up and balance rules.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
