---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=45801c7624cc79af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps 07:00 America/Chicago, stock below 5 and stock@shop.example.\",\"met\":true},{\"reason\":\"Constraints say to send nothing if there are none.\",\"met\":true},{\"reason\":\"Constraints say no model changes.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
