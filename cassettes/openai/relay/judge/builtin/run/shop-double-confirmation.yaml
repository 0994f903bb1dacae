---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=56bd5fa09f9bb922
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Webhook redelivery remains an unchecked suspicion.\",\"met\":true},{\"reason\":\"Stays a bug fix; no payment or email feature added.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
