---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2e996cfc80914936
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Files are stored in a private S3 bucket.\",\"met\":true},{\"reason\":\"Download permissions are not stated.\",\"met\":false},{\"reason\":\"Gives a 20 MB limit.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
