---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5d4720e08ae4825d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names a web app that works well on a phone.\",\"met\":true},{\"reason\":\"Suggests SQL database, SQLite by default; accounts are out of scope.\",\"met\":true},{\"reason\":\"No retrieved facts or file citations; only generic or conditional defaults.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
