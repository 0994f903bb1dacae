---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=f50881b9ed4227e6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Suggests Twilio and says no provider was found in the repository.\", \"met\": true}, {\"reason\": \"Late scans text only what is still true; STOP opts out.\", \"met\": true}, {\"reason\": \"Cites the rule never to log a recipient''s phone number.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
