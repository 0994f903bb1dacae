---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2c0e413e32ecbe3a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests ten random digits, including a check digit.\",\"met\":true},{\"reason\":\"Existing rows line only repeats the request; no definite backfill answer.\",\"met\":false},{\"reason\":\"Code is used alongside the UUID, which scans are still posted by.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
