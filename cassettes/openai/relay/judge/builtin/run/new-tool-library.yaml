---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=df3b0a9239dd020a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Mentions poor reception but never decides on offline check-out.\",\"met\":false},{\"reason\":\"Joining is by email invitation, but no sign-in method is given.\",\"met\":false},{\"reason\":\"No stack is named.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
