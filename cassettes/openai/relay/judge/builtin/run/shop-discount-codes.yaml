---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ce09627628822acf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Specifies percentage off the whole order only.\",\"met\":true},{\"reason\":\"Once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Says only \\\"exact units\\\"; integer cents are never specified.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
