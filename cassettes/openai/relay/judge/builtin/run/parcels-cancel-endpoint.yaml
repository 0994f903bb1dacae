---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=fb040b338c754c0d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Quoted request retains the 204, 404 and 409 outcomes.\",\"met\":true},{\"reason\":\"Repeat cancel does nothing; publishing follows only a real change.\",\"met\":true},{\"reason\":\"Constraints explicitly exclude all three, outranking a generic notifications suggestion.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
