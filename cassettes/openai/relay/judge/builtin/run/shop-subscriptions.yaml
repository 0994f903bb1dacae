---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ca2babfbf3498364
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"States payments go through Stripe.\",\"met\":true},{\"reason\":\"Failed renewals are not addressed.\",\"met\":false},{\"reason\":\"Says gift subscriptions can wait.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
