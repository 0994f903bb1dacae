---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b9a0d87492ff035e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Never mentions flat or in-the-round knitting.\",\"met\":false},{\"reason\":\"No output format for the chart is named.\",\"met\":false},{\"reason\":\"Assumes users, admins, per-user settings and aggregate queries over stored records.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
