---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bffb58f0c3180bf0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in business hours and stops while a ticket is PENDING.\",\"met\":true},{\"reason\":\"The recipient is left open with \\\"you decide\\\".\",\"met\":false},{\"reason\":\"Neither BullMQ nor Postmark is mentioned.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
