---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=10d975b5198e90a7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests generated replies are drafts for staff, not sent automatically.\",\"met\":true},{\"reason\":\"Ticket text goes to a hosted, EU-processing, no-retention API.\",\"met\":true},{\"reason\":\"Replies use that organization''s answers, with every query scoped by organizationId.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
