---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7a25955a5a8c0083
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who may see the records can export; format defaults to CSV.\",\"met\":true},{\"reason\":\"States every query must be scoped by organizationId.\",\"met\":true},{\"reason\":\"MongoDB is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
