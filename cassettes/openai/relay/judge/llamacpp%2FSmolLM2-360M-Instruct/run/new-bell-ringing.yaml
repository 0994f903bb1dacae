---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ff66335a3702e2a4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No platform is named.\",\"met\":false},{\"reason\":\"Neither bell count nor calls are addressed.\",\"met\":false},{\"reason\":\"Keeps the even rhythm requirement; adds no accounts or payments.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
