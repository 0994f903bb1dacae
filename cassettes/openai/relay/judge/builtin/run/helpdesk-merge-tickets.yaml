---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=653656a0470ab222
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests the merged record is kept, hidden, with who did it.\",\"met\":true},{\"reason\":\"Says API first, UI later.\",\"met\":true},{\"reason\":\"Never says existing /api/v1 responses stay unchanged.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
