---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ec5e223944329a6d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither CAD pricing method nor tax calculation is specified.\",\"met\":false},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
