---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7e96572771b6a397
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Check-in and check-out must work offline and sync later.\",\"met\":true},{\"reason\":\"Accounts come by invitation or admin; sign-in by emailed links.\",\"met\":true},{\"reason\":\"No language or framework is named; defers to a repository.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
