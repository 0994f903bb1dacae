---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=915f48afe612a006
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never says whether replies are drafts or sent automatically.\",\"met\":false},{\"reason\":\"Mentions data sensitivity but names no provider or permitted data.\",\"met\":false},{\"reason\":\"Replies use that organization''s answers; every query must be organization-scoped.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
