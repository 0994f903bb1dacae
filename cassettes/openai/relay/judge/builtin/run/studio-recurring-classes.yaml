---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ac3c0d53a0500e4a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Nothing covers how series edits affect booked lessons.\",\"met\":false},{\"reason\":\"No horizon for generating lessons is given.\",\"met\":false},{\"reason\":\"Notes Berlin, but prescribes UTC and each person''s own zone.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
