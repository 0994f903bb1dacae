---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7b22065a33578ea0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retention is an unset setting; no period is given.\",\"met\":false},{\"reason\":\"Rows are deleted for good.\",\"met\":true},{\"reason\":\"Lists BullMQ generally, but directs this clean-up to a cron command.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
