---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=aa76fb8cee04c10f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Three shelves a side and rear doors only.\",\"met\":true},{\"reason\":\"Covers conflicting rules, but not parcels exceeding the van''s capacity.\",\"met\":false},{\"reason\":\"Constraints keep the stacking, this-side-up and balance rules.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
