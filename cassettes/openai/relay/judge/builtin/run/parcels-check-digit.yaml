---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=31cae296d0c5b837
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No length or alphabet is given.\",\"met\":false},{\"reason\":\"Backfilling existing shipments is not addressed.\",\"met\":false},{\"reason\":\"The UUID''s future role in the API is unstated.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
