---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ff9ac6ab246ecd95
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Decides 600 a minute per merchant, despite a stray 100 suggestion.\",\"met\":true},{\"reason\":\"Says a Redis client is declared but not shown in use.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
