---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=682119ef021e7e5a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"A taken shift is final straight away, so no approval.\",\"met\":true},{\"reason\":\"Each staff member gets a private link.\",\"met\":true},{\"reason\":\"Easy to keep running is an explicit constraint.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
