---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f06134662d293617
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept for accounting, with name, email and address stripped.\",\"met\":true},{\"reason\":\"Decided: 14-day grace period, then permanent, despite one conflicting assumption.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
