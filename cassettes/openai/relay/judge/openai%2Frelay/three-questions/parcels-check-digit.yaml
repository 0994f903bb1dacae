---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=504d40db1e8ffb5f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Length is left open and no alphabet is given.\",\"met\":false},{\"reason\":\"Existing shipments get a code too.\",\"met\":true},{\"reason\":\"The UUID''s role is left open with \\\"you decide\\\".\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
