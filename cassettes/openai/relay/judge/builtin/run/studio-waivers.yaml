---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9ab5c9d742082c99
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither signing method nor who may view is specified.\",\"met\":false},{\"reason\":\"Suggests existing records behave as today, with nothing backfilled or recalculated.\",\"met\":true},{\"reason\":\"S3 is never mentioned.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
