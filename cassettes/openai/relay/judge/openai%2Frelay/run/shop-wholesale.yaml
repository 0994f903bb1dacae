---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0360231ed940b752
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"One trade price per product; net 30 by bank transfer.\",\"met\":true},{\"reason\":\"Listed explicitly as a constraint.\",\"met\":true},{\"reason\":\"Quoted request says to keep it inside the existing app.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
