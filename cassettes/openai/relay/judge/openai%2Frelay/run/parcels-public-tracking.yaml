---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=c0ab0dc8dbcaa2c3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A random token, valid until 30 days after delivery.\",\"met\":true},{\"reason\":\"Visitors see just scan history and status, which excludes both.\",\"met\":true},{\"reason\":\"States recipients open the page without an account.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
