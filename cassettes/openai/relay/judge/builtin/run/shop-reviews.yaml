---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fa9724477e34e259
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests anyone signed in who can see the item.\",\"met\":true},{\"reason\":\"They appear at once; the author or an admin can remove them.\",\"met\":true},{\"reason\":\"Says files live in the existing Amazon S3 storage.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
