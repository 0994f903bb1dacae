---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9d5e4785ad5520c3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Runs in the browser on a laptop.\",\"met\":true},{\"reason\":\"Five to eight bells; plain courses only.\",\"met\":true},{\"reason\":\"Keeps the even rhythm requirement; adds no accounts or payments.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
