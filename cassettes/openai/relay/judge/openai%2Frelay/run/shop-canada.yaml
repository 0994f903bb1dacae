---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2bc90a402fa7de9d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Staff set CAD prices; suggests a tax service, added at checkout.\",\"met\":true},{\"reason\":\"States no translation library was found; never claims translation is enabled.\",\"met\":true},{\"reason\":\"Says old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
