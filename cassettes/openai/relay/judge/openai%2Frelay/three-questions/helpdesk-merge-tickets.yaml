---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=87673726fc83f47e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The newer ticket is closed with a pointer to the older.\",\"met\":true},{\"reason\":\"API first, with the UI left for later.\",\"met\":true},{\"reason\":\"Says nothing about preserving /api/v1 responses.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
