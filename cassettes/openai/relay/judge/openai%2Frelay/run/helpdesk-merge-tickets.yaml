---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4c204bfad586ecbd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept, aliased and listed as CLOSED, though also called hidden.\",\"met\":true},{\"reason\":\"Constraint says API first, UI later.\",\"met\":true},{\"reason\":\"Forbids changing /api/v1 response shapes; merge fields are omitted.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
