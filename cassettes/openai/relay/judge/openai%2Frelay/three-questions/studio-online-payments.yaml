---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=30fc6ba26783f77b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mollie is given as the person''s choice.\",\"met\":true},{\"reason\":\"Automatic refund if cancelled at least 12 hours ahead.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
