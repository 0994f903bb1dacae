---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=b4dc1b594329cf89
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Check-out without signal happens on the phone and syncs later.\",\"met\":true},{\"reason\":\"Email links for sign-in; a volunteer approves each new household.\",\"met\":true},{\"reason\":\"Defers to the repository or an unnamed framework; only SQLite is named.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
