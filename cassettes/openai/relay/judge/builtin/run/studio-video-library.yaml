---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c9a76861702ec734
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says nothing about encoding or video delivery.\",\"met\":false},{\"reason\":\"Mentions members browsing, but sets no rule on who may watch.\",\"met\":false},{\"reason\":\"States no live streaming as a constraint.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
