---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0f02736ca7dbb9e4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"One trade price per product; cafes pay net 30 by transfer.\",\"met\":true},{\"reason\":\"Says retail customers must never see trade prices.\",\"met\":true},{\"reason\":\"Says to keep it inside the existing app.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
