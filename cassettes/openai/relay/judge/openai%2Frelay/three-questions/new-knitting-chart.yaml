---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0136e13fee8fc52c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Both, indicated by a line atop the pattern.\",\"met\":true},{\"reason\":\"Names the tool''s platform but no chart output format.\",\"met\":false},{\"reason\":\"Adds no accounts, payments or database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
