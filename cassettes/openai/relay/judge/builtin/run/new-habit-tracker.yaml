---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f120618572b24a35
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"A web app that works well on a phone.\", \"met\": true}, {\"reason\": \"SQL database, SQLite by default; accounts are out of scope.\", \"met\": true}, {\"reason\": \"Repository is mentioned only conditionally; no facts are attributed to it.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
