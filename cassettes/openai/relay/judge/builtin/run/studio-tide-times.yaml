---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=67504638ccbaa676
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No source of tide data is given.\",\"met\":false},{\"reason\":\"Does not say what an unsuitable tide does.\",\"met\":false},{\"reason\":\"No payment provider is mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
