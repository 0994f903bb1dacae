---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=be33e44b0fe2c506
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests both, chosen per pattern, but never mentions flat or round.\",\"met\":false},{\"reason\":\"''Putting in patterns'' gives a purpose, not an output format.\",\"met\":false},{\"reason\":\"It suggests a SQL database with migrations.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
