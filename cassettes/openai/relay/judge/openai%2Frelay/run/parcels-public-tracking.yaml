---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f9c66ebc39b7196b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A random token, valid until 30 days after delivery.\",\"met\":true},{\"reason\":\"Limits the page to just scan history and status, excluding both.\",\"met\":true},{\"reason\":\"Says recipients open the link without an account.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
