---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e0760be37a3fd018
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives whole-order scope, but not percentage versus fixed amount.\",\"met\":false},{\"reason\":\"Once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Written rule says money is integer cents, never floats.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
