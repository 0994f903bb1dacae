---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c1d4f10933f942a4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never mentions flat or in-the-round knitting.\",\"met\":false},{\"reason\":\"No output format is named for the chart.\",\"met\":false},{\"reason\":\"Adds per-user subscriptions, permissions and stored read state, implying accounts and storage.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
