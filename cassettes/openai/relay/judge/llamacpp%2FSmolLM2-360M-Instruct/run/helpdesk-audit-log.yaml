---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=899ebe5d3ca91740
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept until a retention period is set, in an append-only table.\",\"met\":true},{\"reason\":\"Quoted request limits admins to their organization; queries scoped by organizationId.\",\"met\":true},{\"reason\":\"States no screen needed and no reconstruction from before launch.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
