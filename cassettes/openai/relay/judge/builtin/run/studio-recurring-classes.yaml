---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0b0fbb7a53cb1f43
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Series edits and booked lessons are never addressed.\",\"met\":false},{\"reason\":\"No horizon for generating lessons is given.\",\"met\":false},{\"reason\":\"Notes Berlin, but reads picked times in each person''s own zone.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
