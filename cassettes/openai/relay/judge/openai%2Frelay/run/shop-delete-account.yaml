---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8635ba161fdd3cb1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Orders are kept for accounting, with name, email and address stripped.\",\"met\":true},{\"reason\":\"Suggests hidden but recoverable, then purged after 30 days.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
