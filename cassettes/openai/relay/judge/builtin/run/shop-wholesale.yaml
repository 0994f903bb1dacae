---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ee89e6a34f9ac940
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither trade price setting nor payment timing is given.\",\"met\":false},{\"reason\":\"Explicit constraint that retail customers never see trade prices.\",\"met\":true},{\"reason\":\"Quoted request says to keep it inside the existing app.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
