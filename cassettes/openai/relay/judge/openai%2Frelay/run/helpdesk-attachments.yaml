---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3487e4172378546d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files live in a private S3 bucket.\",\"met\":true},{\"reason\":\"Suggests only people who can see the ticket may open files.\",\"met\":true},{\"reason\":\"Says only a configurable size, with no value given.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
