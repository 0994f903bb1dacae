---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=43588796cf6404cb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The definition is left as ''you decide''.\",\"met\":false},{\"reason\":\"Duplicates move to quarantine; nothing is deleted.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
