---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=80ee2d2a5a9caff8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests Twilio and says no provider exists in the repository.\",\"met\":true},{\"reason\":\"Late scans are covered, but not how recipients opt out.\",\"met\":false},{\"reason\":\"Written rule says never log a recipient''s phone number.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
