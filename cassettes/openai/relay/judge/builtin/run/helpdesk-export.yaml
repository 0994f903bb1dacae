---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b3f195a5c7ab32cc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who may see the records exports; CSV is the suggested fallback.\",\"met\":true},{\"reason\":\"Requires every query to be scoped by organizationId.\",\"met\":true},{\"reason\":\"Names MySQL as the database; MongoDB never appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
