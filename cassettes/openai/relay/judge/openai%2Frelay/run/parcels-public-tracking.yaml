---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5f1fcbc3cb60c655
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Random token, valid until 30 days after delivery.\",\"met\":true},{\"reason\":\"Visitors see just scan history and status, which excludes both.\",\"met\":true},{\"reason\":\"States recipients open the page without an account.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
