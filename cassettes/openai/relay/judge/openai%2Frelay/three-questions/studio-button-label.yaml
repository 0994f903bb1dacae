---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9ee0e9567ed45158
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps \\\"Reserve a spot\\\" exactly.\",\"met\":true},{\"reason\":\"Says to leave the German alone.\",\"met\":true},{\"reason\":\"Added questions concern this edit and impose no requirement.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
