---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3b9de9c10dccc55d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Manager approval of swaps is not addressed.\",\"met\":false},{\"reason\":\"No sign-in method is given.\",\"met\":false},{\"reason\":\"Keeps that it has to be easy to keep running.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
