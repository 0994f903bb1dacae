---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f92394ff638d5b5b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests a shift changes hands only once the manager approves.\",\"met\":true},{\"reason\":\"Staff get in with a private link from the manager.\",\"met\":true},{\"reason\":\"Easy to keep running is kept as a constraint.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
