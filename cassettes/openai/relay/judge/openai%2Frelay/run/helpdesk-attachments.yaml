---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=56ffbbddef4d4ab5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files are stored in a private S3 bucket.\",\"met\":true},{\"reason\":\"Suggests only those who can see the ticket.\",\"met\":true},{\"reason\":\"Says only ''a configurable size'', with no value.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
