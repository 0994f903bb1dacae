---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=1f7025d8b833207d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept with name, email and address stripped.\",\"met\":true},{\"reason\":\"Decided 14-day grace period, then permanent, outranks a conflicting suggestion.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
