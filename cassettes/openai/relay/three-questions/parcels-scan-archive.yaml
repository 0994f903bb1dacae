---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=e1110207a9d375fb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where should old scans go?\",\"options\":[\"Object storage, retrieved on request\",\"A separate, queryable archive database\",\"Archive tables in the same database\"]},{\"text\":\"When should scans leave the hot table?\",\"options\":[\"30 days after delivery\",\"90 days after delivery\",\"90 days after the scan, whatever the status\"]},{\"text\":\"Can scan writes pause on a Sunday night for the migration?\",\"options\":[\"Yes, for a few hours\",\"Only for a few minutes\",\"No downtime\"]}]}\n"},"finish_reason":"stop"}]}'
