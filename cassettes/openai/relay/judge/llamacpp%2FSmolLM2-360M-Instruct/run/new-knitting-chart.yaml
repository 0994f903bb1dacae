---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=028d9c7cb5978259
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Flat versus in-the-round knitting is never addressed.\",\"met\":false},{\"reason\":\"No output format is named for the chart.\",\"met\":false},{\"reason\":\"No accounts, payments or database named, though notification history hints at storage.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
