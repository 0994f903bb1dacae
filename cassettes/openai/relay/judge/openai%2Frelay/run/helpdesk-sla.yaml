---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2ded7d4855d4750b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in business hours; pauses while waiting on the customer.\",\"met\":true},{\"reason\":\"Breach emails go to the assignee, or admins if unassigned.\",\"met\":true},{\"reason\":\"Names BullMQ for jobs and the existing Postmark client for mail.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
