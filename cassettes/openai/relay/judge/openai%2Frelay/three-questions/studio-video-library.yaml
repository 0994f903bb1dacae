---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=37428085e1c94b70
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names a hosted service, but says nothing about encoding or adaptive streaming.\",\"met\":false},{\"reason\":\"Only members who booked a class in the last 90 days.\",\"met\":true},{\"reason\":\"States no live streaming.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
