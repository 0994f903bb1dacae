---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=32c440d4cbeccef8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The manager approves every swap.\",\"met\":true},{\"reason\":\"No sign-in method is given.\",\"met\":false},{\"reason\":\"Keeps easy upkeep and asks for something managed.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
