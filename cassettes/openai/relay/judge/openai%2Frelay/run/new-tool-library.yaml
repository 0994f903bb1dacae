---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f43f629f5a9a90fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Offline changes are queued and synced, and offline loans stand.\", \"met\": true}, {\"reason\": \"Email links, with a volunteer approving each new household.\", \"met\": true}, {\"reason\": \"Only ''one mainstream framework'' and SQLite; no stack is named.\", \"met\": false}]}"},"finish_reason":"stop"}]}'
