---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d7a145b48798d6b1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Percentage off the whole order only.\",\"met\":true},{\"reason\":\"Once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Integer cents are never mentioned.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
