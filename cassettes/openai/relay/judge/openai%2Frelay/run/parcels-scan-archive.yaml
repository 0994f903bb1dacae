---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d6c6f69bbfec3614
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests 90 days live; older scans go to compressed object storage.\",\"met\":true},{\"reason\":\"Suggests scanning may pause briefly, on Sunday night only.\",\"met\":true},{\"reason\":\"PostgreSQL is named as the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
