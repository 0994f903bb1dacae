---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d91b3941a1cd98e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Points to the project''s existing Redis cache.\",\"met\":true},{\"reason\":\"Cleared whenever a product is saved; stale prices unacceptable.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
