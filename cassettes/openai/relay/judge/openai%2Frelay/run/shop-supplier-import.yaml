---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f846569b8aeaff4c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Import is rolled back, with errors reported by row.\",\"met\":true},{\"reason\":\"Unknown SKUs are skipped; missing products stay unchanged; both listed.\",\"met\":true},{\"reason\":\"No existing Excel support is claimed.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
