---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=747d624398dc65a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests recording on the phone without reception and syncing later.\",\"met\":true},{\"reason\":\"Accounts come by invitation or admin; sign-in is by emailed link.\",\"met\":true},{\"reason\":\"Names no framework and defers to what the repository already uses.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
