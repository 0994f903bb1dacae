---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3ca2da4d02117af4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests an alphabet of distinct letters and digits, though no length.\",\"met\":true},{\"reason\":\"Existing shipments get codes through a batched backfill.\",\"met\":true},{\"reason\":\"Code is added alongside the UUID, which the API route takes.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
