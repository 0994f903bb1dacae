---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0a27a6a25e9f398f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names no API style or definite authentication mechanism for the app.\",\"met\":false},{\"reason\":\"States payments go through Stripe.\",\"met\":true},{\"reason\":\"Website stays unchanged; constraint says app updates cannot be forced.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
