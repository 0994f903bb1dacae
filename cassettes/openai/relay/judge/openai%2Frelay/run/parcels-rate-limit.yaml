---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=568c692c31ac1524
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"States 600 requests a minute per merchant.\",\"met\":true},{\"reason\":\"Says a Redis client is listed with no use shown.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
