---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bffdc941c2b01e22
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests existing keys keep working with their current access.\",\"met\":true},{\"reason\":\"Mentions admin-managed service accounts, but no credential for creating or revoking.\",\"met\":false},{\"reason\":\"Keeps the statement that no dashboard should be built.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
