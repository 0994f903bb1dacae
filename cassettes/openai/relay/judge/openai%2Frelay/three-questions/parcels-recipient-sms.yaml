---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=50f40f256c4c4841
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Vonage is given as the developer''s choice.\",\"met\":true},{\"reason\":\"Drops scans over two hours old; replying STOP opts out.\",\"met\":true},{\"reason\":\"Logging of phone numbers is not addressed.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
