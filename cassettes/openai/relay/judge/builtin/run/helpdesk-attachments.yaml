---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ac6b6b9af88ded8e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files live in a private S3 bucket.\",\"met\":true},{\"reason\":\"Only those who may see the file''s record can open it.\",\"met\":true},{\"reason\":\"Says only a configurable size, with no value.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
