---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=53575d3c152cdbd5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Credits return if cancelled before class; cards never expire.\",\"met\":true},{\"reason\":\"Payment stays at the desk; nothing online is added.\",\"met\":true},{\"reason\":\"A booking uses one credit and paddle classes count double.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
