---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ffc8abd59c99face
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files are stored in a private S3 bucket.\",\"met\":true},{\"reason\":\"Suggests only people who can see the ticket may open files.\",\"met\":true},{\"reason\":\"Mentions only a configurable size, with no actual value.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
