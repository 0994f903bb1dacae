---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e3759e6def03151d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"States per merchant, 600 requests a minute.\",\"met\":true},{\"reason\":\"Says no shared cache such as Redis was found.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
