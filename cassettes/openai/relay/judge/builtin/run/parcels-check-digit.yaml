---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8f5011d65d34af3e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Only says short; gives no length or alphabet.\",\"met\":false},{\"reason\":\"No backfill decision; existing orders line concerns items and prices.\",\"met\":false},{\"reason\":\"Never says whether the API keeps using UUIDs.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
