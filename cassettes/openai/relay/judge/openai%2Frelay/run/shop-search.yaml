---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=aae9445cc1b6c1f0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests name and description, identifying Product''s text fields.\",\"met\":true},{\"reason\":\"Says the Elasticsearch client is listed with no use shown.\",\"met\":true},{\"reason\":\"Names PostgreSQL; SQLite is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
