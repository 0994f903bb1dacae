---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7d3adbd33924c1b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names a web app that works well on a phone.\",\"met\":true},{\"reason\":\"Suggests a SQL database, SQLite; accounts are out of scope.\",\"met\":true},{\"reason\":\"Presumes repository stack, existing breakpoints, shared layout and admin screens.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
