---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7cf2daa6ef884cf1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Staff set CAD prices; Stripe Tax is added at checkout.\",\"met\":true},{\"reason\":\"Makes no claim that translation is already enabled.\",\"met\":true},{\"reason\":\"Old orders must still show what was actually paid.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
