---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9dc8618b30c117b5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests nothing is saved and every error is listed by row.\",\"met\":true},{\"reason\":\"Unknown SKUs are skipped and listed; missing products are left unchanged.\",\"met\":true},{\"reason\":\"Suggests CSV and makes no claim of existing Excel support.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
