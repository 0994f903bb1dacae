---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9c0ab02ae671dd08
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests a prediction service, with tide times stored ahead.\",\"met\":true},{\"reason\":\"Near low tide a class gets a warning, never a block.\",\"met\":true},{\"reason\":\"Paddle appears only as a class type.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
