---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a2d4fca384d43fc6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Daily exchange rates fixed per transaction; Stripe Tax at checkout.\",\"met\":true},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
