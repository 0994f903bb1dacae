---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8371485d23c53473
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"One trade price per product; cafes pay net 30 by transfer.\",\"met\":true},{\"reason\":\"Explicit constraint that retail customers never see trade prices.\",\"met\":true},{\"reason\":\"Quoted request says to keep it inside the existing app.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
