---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3ceec4586ff9a183
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Decided as 600 a minute per merchant, despite a conflicting suggestion.\",\"met\":true},{\"reason\":\"Presents Redis as already in the code, citing go.mod:10.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
