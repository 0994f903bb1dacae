---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3d364e2017902e92
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names a hosted service, but says nothing about encoding or adaptive streaming.\",\"met\":false},{\"reason\":\"Suggests members with a current membership may watch.\",\"met\":true},{\"reason\":\"States no live streaming as a constraint.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
