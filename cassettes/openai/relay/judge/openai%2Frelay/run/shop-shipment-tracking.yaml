---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1fada2fd0538badc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps tracking_number as CharField(40, blank) and shipped_at as nullable DateTimeField.\",\"met\":true},{\"reason\":\"Only paid orders with a number are affected; others are skipped.\",\"met\":true},{\"reason\":\"States \\\"No carrier API, no SMS, no new dependencies\\\".\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
