---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=400ed9793653c352
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who may see the records; CSV as the fallback format.\",\"met\":true},{\"reason\":\"Every query must be scoped by organizationId.\",\"met\":true},{\"reason\":\"Names MySQL; MongoDB is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
