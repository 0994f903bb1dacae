---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4c419a07a75fe037
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in the organization''s business hours and stops while PENDING.\",\"met\":true},{\"reason\":\"Suggests emailing the assignee, or admins if unassigned.\",\"met\":true},{\"reason\":\"Lists BullMQ for jobs and Postmark for mail as decided.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
