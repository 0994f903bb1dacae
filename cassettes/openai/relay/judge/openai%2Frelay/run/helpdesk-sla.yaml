---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e4284a2ad9c40491
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Counts organization business hours and stops while PENDING.\",\"met\":true},{\"reason\":\"Suggests the assignee, or admins if unassigned.\",\"met\":true},{\"reason\":\"Decided: jobs run on BullMQ and mail goes through Postmark.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
