---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=3ee95ec281753b15
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in the browser on a laptop.\",\"met\":true},{\"reason\":\"Decides five to eight bells, despite conflicting suggestion; plain courses only.\",\"met\":true},{\"reason\":\"Keeps even rhythm but suggests sign-in accounts for multiple users.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
