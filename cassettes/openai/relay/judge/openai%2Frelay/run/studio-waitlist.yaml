---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=790a25442292437f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Next person is emailed an offer with a deadline.\", \"met\": true}, {\"reason\": \"Spots are filled until two hours before.\", \"met\": true}, {\"reason\": \"Names Solid Queue as the job runner.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
