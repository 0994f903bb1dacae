---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7f47ae12584d58cf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in the browser, on a laptop.\",\"met\":true},{\"reason\":\"Five to eight bells decided; plain courses means no calls.\",\"met\":true},{\"reason\":\"Keeps even rhythm, but suggests sign-in for multiple users.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
