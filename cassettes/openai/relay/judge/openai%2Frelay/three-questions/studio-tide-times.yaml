---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ff46cfb5c1524489
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A yearly CSV tide table supplied by the owner.\",\"met\":true},{\"reason\":\"Warns within 90 minutes of low tide; never blocks.\",\"met\":true},{\"reason\":\"No payment provider is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
