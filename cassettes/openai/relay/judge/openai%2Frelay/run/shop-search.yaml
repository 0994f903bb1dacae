---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=707dfceb3764200f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests name and main text, identifying sku, name and description fields.\",\"met\":true},{\"reason\":\"Says an Elasticsearch client is listed with no use shown.\",\"met\":true},{\"reason\":\"States PostgreSQL; never mentions SQLite.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
