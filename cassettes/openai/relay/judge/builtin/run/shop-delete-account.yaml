---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a97b88b8b6bef01b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept with name, email and address stripped.\",\"met\":true},{\"reason\":\"Decides a 14-day grace period, then permanent, despite a conflicting suggestion.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
