---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=019be5450e9919e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests that only identical files count as duplicates.\",\"met\":true},{\"reason\":\"Extra copies move to a quarantine folder; nothing is deleted.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
