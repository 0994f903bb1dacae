---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=50d3f16b0a19552d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The quoted request keeps both fields with their exact types.\",\"met\":true},{\"reason\":\"Only paid orders with a tracking number are affected; others skipped.\",\"met\":true},{\"reason\":\"States no carrier API, no SMS, no new dependencies.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
