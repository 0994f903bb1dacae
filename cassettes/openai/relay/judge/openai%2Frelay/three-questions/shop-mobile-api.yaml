---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b0c7ba4d2a1d9a4c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives per-device tokens, but names no API style.\",\"met\":false},{\"reason\":\"Stripe is never mentioned.\",\"met\":false},{\"reason\":\"Website must stay unchanged, and app updates cannot be forced.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
