---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d1a779c2abf4b1e6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests generated replies are drafts for an agent.\",\"met\":true},{\"reason\":\"Requires opt-in for ticket text but identifies no model provider.\",\"met\":false},{\"reason\":\"Replies use that organization''s answers; every query is scoped by organizationId.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
