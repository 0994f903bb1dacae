---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d0ddac191b9f0bd0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Quoted request retains both fields with their exact types.\",\"met\":true},{\"reason\":\"Only paid orders with a number are affected; others skipped.\",\"met\":true},{\"reason\":\"Constraints exclude carrier API, SMS and new dependencies.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
