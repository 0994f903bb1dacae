---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=488db302b1e0bc32
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Accounts are shared; the partner sees Lisbon only.\",\"met\":true},{\"reason\":\"Lesson times follow each studio''s time zone.\",\"met\":true},{\"reason\":\"Everything existing belongs to the original studio.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
