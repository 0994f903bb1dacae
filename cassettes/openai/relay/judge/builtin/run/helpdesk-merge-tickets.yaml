---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4f2098396e5ee851
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests it is kept, hidden, and aliased so old links redirect.\",\"met\":true},{\"reason\":\"Quoted task says API first and UI later.\",\"met\":true},{\"reason\":\"Never mentions /api/v1 or preserving existing responses.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
