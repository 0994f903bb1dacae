---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=02ae0913ab748223
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"One account works at both studios; partner accesses Lisbon only.\",\"met\":true},{\"reason\":\"Suggests each studio''s local time.\",\"met\":true},{\"reason\":\"Constraint assigns everything existing to the original studio.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
