---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=577ea5d42584a5f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps tracking_number CharField and shipped_at nullable DateTimeField.\",\"met\":true},{\"reason\":\"Only paid orders with a number are affected; others are skipped.\",\"met\":true},{\"reason\":\"Explicitly excludes carrier API, SMS and new dependencies.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
