---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=88a3f9986c220059
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Task says organization admins only; CSV is the suggested fallback format.\",\"met\":true},{\"reason\":\"Requires every query to be scoped by organizationId.\",\"met\":true},{\"reason\":\"MongoDB is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
