---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=68bcabdf703684b6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Both requireUser and requireAuth appear exactly.\",\"met\":true},{\"reason\":\"Requests only a rename; no authentication behaviour change is asked for.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
