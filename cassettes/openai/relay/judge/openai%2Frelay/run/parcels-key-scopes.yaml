---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4fb9583509a15c3c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Existing keys keep full rights 90 days, then lose scan posting.\",\"met\":true},{\"reason\":\"A separate management key issued to each merchant.\",\"met\":true},{\"reason\":\"A constraint rules out building a dashboard.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
