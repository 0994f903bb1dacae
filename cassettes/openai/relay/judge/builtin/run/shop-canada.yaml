---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2027425f4cf18a30
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No method given for setting CAD prices or calculating tax.\",\"met\":false},{\"reason\":\"Says no translation library was found; never claims it is enabled.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
