---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=6ca8109480a4b376
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests anyone signed in who can see the item.\",\"met\":true},{\"reason\":\"Suggests reviews appear at once, removable afterwards.\",\"met\":true},{\"reason\":\"Lists Amazon S3 as the decided file storage.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
