---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=93c7f259b5705ee0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests token sign-in but names no API style.\",\"met\":false},{\"reason\":\"States payments go through Stripe.\",\"met\":true},{\"reason\":\"Website stays unchanged; constraint says app updates cannot be forced.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
