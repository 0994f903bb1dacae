---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bd530f0f752ed03d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Staff set CAD prices; a tax service calculates tax at checkout.\",\"met\":true},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
