---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=374007001d52d317
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never defines a duplicate.\",\"met\":false},{\"reason\":\"''Get rid of'' leaves deletion versus recovery open.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
