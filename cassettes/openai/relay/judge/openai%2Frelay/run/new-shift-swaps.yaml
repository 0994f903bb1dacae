---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=79d1bf53bedf95f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests a swap is final once the manager approves.\",\"met\":true},{\"reason\":\"Staff sign in by email link, without passwords.\",\"met\":true},{\"reason\":\"Keeps ''easy to keep running'' as a constraint, with managed hosting.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
