---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b8cbdeca088e7d82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests generated replies are drafts for an agent.\",\"met\":true},{\"reason\":\"Requires opt-in but identifies no provider or kind of provider.\",\"met\":false},{\"reason\":\"Replies use that organization''s answers; every query is scoped by organizationId.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
