---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e133fb6adfba583b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Poor reception is mentioned, but offline operation is undecided.\",\"met\":false},{\"reason\":\"Joining by email invitation is suggested; sign-in method is missing.\",\"met\":false},{\"reason\":\"No stack is named.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
