---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=786f421ec31e6b69
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests a tide service as the source, though none is named.\",\"met\":true},{\"reason\":\"Warns within 90 minutes of low tide and never blocks the class.\",\"met\":true},{\"reason\":\"Paddle appears only as a kind of class.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
