---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=445bd789d36073aa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Decides 600 a minute per merchant, despite a stray suggestion of 100.\",\"met\":true},{\"reason\":\"Says a Redis client is declared but no use is shown.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
