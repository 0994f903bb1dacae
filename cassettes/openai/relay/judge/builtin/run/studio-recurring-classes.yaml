---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=4812fdf2823ca82b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Effects of series edits on booked lessons are not addressed.\",\"met\":false},{\"reason\":\"No horizon for generating lessons is given.\",\"met\":false},{\"reason\":\"Europe/Berlin is absent; suggests the user''s or server''s zone.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
