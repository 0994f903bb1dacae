---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3edb019c63e7d204
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No platform such as web, desktop or mobile is named.\",\"met\":false},{\"reason\":\"Neither the number of bells nor calls are addressed.\",\"met\":false},{\"reason\":\"Keeps the even rhythm requirement; adds no accounts or payments.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
