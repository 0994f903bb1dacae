---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f6f48559d40c382d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A random token, valid until 30 days after delivery.\",\"met\":true},{\"reason\":\"Address and phone are not addressed; detail is left open.\",\"met\":false},{\"reason\":\"Recipients open the link without having an account.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
