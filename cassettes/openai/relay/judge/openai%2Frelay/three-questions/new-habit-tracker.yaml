---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e4b7c15656ec9775
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names a web app that works well on a phone.\",\"met\":true},{\"reason\":\"Says no login, but not where data is kept.\",\"met\":false},{\"reason\":\"Makes no reference to a repository.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
