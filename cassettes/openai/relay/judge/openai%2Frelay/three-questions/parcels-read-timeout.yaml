---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2b08087d5519fc42
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps read_timeout, config/default.yaml and 15s.\",\"met\":true},{\"reason\":\"Extra questions are left open and impose no requirement.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
