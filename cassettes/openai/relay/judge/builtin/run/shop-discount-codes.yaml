---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=a405ed85c71c4ef2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Percentage off the whole order only.\",\"met\":true},{\"reason\":\"Once per customer, with an expiry date.\",\"met\":true},{\"reason\":\"Says only exact units; integer cents are never specified.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
