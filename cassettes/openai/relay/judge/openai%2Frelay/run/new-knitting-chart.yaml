---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e2e8d0453925c73a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says both, per pattern, without ever naming flat or round.\",\"met\":false},{\"reason\":\"Charts are downloadable, but no format is named.\",\"met\":false},{\"reason\":\"Suggests a SQL database and conditional sign-in.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
