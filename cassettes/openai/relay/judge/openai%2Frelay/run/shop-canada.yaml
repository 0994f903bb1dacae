---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6d31e23fefc77d09
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests daily exchange rates fixed per transaction; Stripe Tax calculates tax.\",\"met\":true},{\"reason\":\"Says no translation library was found.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
