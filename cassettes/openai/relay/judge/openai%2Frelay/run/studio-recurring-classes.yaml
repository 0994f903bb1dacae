---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b36df592ebbf6358
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Series changes update only untouched, unbooked lessons.\",\"met\":true},{\"reason\":\"Suggests always 12 weeks ahead.\",\"met\":true},{\"reason\":\"Names Europe/Berlin as the app''s zone that dates follow.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
