---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=23aea586d866b458
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps read_timeout, config/default.yaml and 15s verbatim.\",\"met\":true},{\"reason\":\"Only quotes the request; adds nothing.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
