---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e0bdb7bfff090a6f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Specifies a web app that works well on phones.\",\"met\":true},{\"reason\":\"Suggests SQL database, SQLite by default; accounts are out of scope.\",\"met\":true},{\"reason\":\"Repository mention is conditional with a fallback; no repository facts cited.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
