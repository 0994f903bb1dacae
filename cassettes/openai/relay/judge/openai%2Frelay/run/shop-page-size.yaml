---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=cc457b414e19b481
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps PRODUCTS_PER_PAGE and the value 36.\",\"met\":true},{\"reason\":\"Only quotes the request; adds nothing.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
