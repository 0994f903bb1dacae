---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e1a9a1c1c30c734e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps PRODUCTS_PER_PAGE and the value 36.\",\"met\":true},{\"reason\":\"Added questions concern this edit and impose no requirement.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
