---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=703067e88bb900b3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Series edits change only unbooked lessons.\",\"met\":true},{\"reason\":\"Lessons are created on a rolling eight weeks.\",\"met\":true},{\"reason\":\"Uses Berlin time, holding across daylight saving changes.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
