---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3f7a1e52f41c3f0e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The effect on booked lessons is left open with \\\"you decide\\\".\",\"met\":false},{\"reason\":\"Eight weeks ahead, rolling.\",\"met\":true},{\"reason\":\"No time zone is mentioned.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
