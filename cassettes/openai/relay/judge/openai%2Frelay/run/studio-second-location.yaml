---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2c0b19374d747a1d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"One shared member account; partner''s access is limited to Lisbon.\",\"met\":true},{\"reason\":\"Suggests showing class times in each studio''s local time.\",\"met\":true},{\"reason\":\"States everything existing belongs to the original studio.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
