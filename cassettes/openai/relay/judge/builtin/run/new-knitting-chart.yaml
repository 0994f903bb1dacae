---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=91af727d63cb7b20
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Flat versus in the round is never mentioned.\",\"met\":false},{\"reason\":\"No output format for the chart is named.\",\"met\":false},{\"reason\":\"Assumes admins, users, per-viewer records and aggregate queries: accounts and database.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
