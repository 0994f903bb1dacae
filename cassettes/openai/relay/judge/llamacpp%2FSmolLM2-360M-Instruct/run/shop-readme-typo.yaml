---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9be35b1ae98786c3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps README.md, recieve and receive verbatim.\",\"met\":true},{\"reason\":\"Contains only the original request.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
