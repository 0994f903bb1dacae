---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0a9ca38918214a1f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says to import nothing and list the bad rows.\",\"met\":true},{\"reason\":\"Unknown SKUs are skipped and reported; missing products are left alone.\",\"met\":true},{\"reason\":\"Makes no claim of existing Excel support.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
