---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f78b418a822220be
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests a tide service as the source, though no specific provider.\",\"met\":true},{\"reason\":\"Warns within 90 minutes of low tide, never blocking.\",\"met\":true},{\"reason\":\"Paddle appears only as a class discipline.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
