---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3dd661105aeb96cc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who may see the records; CSV suggested absent a standard format.\",\"met\":true},{\"reason\":\"States every query must be scoped by organizationId.\",\"met\":true},{\"reason\":\"Names MySQL as the database; MongoDB never appears.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
