---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2e1e276740c851cb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests Twilio and says no provider was found in the code.\",\"met\":true},{\"reason\":\"Late scans are covered, but no recipient opt-out method is given.\",\"met\":false},{\"reason\":\"Cites the rule never to log a recipient''s phone number.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
