---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5bc7ef89d189decd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Only customers who bought that product.\",\"met\":true},{\"reason\":\"Approval is left as ''you decide''.\",\"met\":false},{\"reason\":\"Photo storage is not mentioned.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
