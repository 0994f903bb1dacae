---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=87375fb4926695a2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who may see the records can export; CSV is the fallback.\",\"met\":true},{\"reason\":\"States every query must be scoped by organizationId.\",\"met\":true},{\"reason\":\"MongoDB is not mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
