---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ae0c5e996eb4f226
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests name and description, both listed Product fields.\",\"met\":true},{\"reason\":\"Elasticsearch is never mentioned.\",\"met\":true},{\"reason\":\"Database is stated as PostgreSQL.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
