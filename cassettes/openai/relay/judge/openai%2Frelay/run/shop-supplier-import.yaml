---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=bfb49d8ea59b06af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests saving nothing and listing every error by row.\",\"met\":true},{\"reason\":\"Unknown SKUs are skipped and listed; missing products stay unchanged.\",\"met\":true},{\"reason\":\"Suggests CSV and claims no existing Excel support.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
