---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e1dcb02d4351dcb0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests Twilio and says no existing provider was found.\",\"met\":true},{\"reason\":\"Late scans are covered, but no recipient opt-out mechanism is given.\",\"met\":false},{\"reason\":\"Written rule forbids logging a recipient''s phone number.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
