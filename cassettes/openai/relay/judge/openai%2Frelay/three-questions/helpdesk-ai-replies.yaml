---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5febb2bfc1f67426
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Draft versus automatic sending is left as ''you decide''.\",\"met\":false},{\"reason\":\"Ticket content may go to a hosted EU, no-retention API.\",\"met\":true},{\"reason\":\"Mentions that organization''s history but never forbids cross-organization use.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
