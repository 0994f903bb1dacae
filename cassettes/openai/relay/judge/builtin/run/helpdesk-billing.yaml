---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=520164c2d9fece9a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Paddle is the respondent''s choice, not a repository fact.\",\"met\":true},{\"reason\":\"Covers failed payments, but not what happens to beta organizations.\",\"met\":false},{\"reason\":\"Keeps $15, $29 and the 14 day trial.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
