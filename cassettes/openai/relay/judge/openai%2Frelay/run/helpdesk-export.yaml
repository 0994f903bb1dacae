---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5642d3e6edb9a84d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Anyone who can see the records may export; CSV is the fallback.\",\"met\":true},{\"reason\":\"Every query is scoped by organizationId, to the caller''s organization.\",\"met\":true},{\"reason\":\"Names MySQL as the database; MongoDB never appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
