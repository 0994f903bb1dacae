---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=db366d8a0b6fa618
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither member sharing nor the partner''s visibility is specified.\",\"met\":false},{\"reason\":\"Nothing about time zones or how times are shown.\",\"met\":false},{\"reason\":\"Quoted task says everything existing belongs to the original studio.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
