---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=af62796ad330c3a5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Names object storage, but leaves live-table retention open.\",\"met\":false},{\"reason\":\"Allows up to an hour on Sunday night.\",\"met\":true},{\"reason\":\"PostgreSQL is never named.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
