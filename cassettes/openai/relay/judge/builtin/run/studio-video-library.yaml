---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=674f0251f10b278c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests keeping browser-playable formats as is, served as access-checked attachments.\",\"met\":true},{\"reason\":\"Members browse and access is checked, but no viewing rule is given.\",\"met\":false},{\"reason\":\"\\\"No live streaming\\\" is listed as a constraint.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
