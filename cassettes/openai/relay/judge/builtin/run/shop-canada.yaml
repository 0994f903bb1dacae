---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9895106bf28aa3f8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives no method for setting CAD prices or calculating tax.\",\"met\":false},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Constraint says old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
