---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=be00fba5b144cb0d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Signing is by uploaded scan, but who can see it is unspecified.\",\"met\":false},{\"reason\":\"Existing bookings stand, and those members are emailed.\",\"met\":true},{\"reason\":\"S3 is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
