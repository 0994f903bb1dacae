---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b74f0bfb74673929
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retained until a period is configured; append-only hash chain protects them.\",\"met\":true},{\"reason\":\"Task restricts org admins to their own organization''s entries.\",\"met\":true},{\"reason\":\"Constraints exclude a screen and reconstructing pre-launch history.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
