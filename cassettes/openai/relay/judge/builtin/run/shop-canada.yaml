---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=89b73c0cecf06678
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives no method for setting CAD prices or calculating tax.\",\"met\":false},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
