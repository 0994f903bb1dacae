---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ed1559bc8e3b5aff
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Decided three shelves a side and rear doors only, outranking the guess.\", \"met\": true}, {\"reason\": \"Covers rule conflicts and blocked parcels, not parcels that don''t fit.\", \"met\": false}, {\"reason\": \"Stacking, this-side-up and balance are all constraints.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
