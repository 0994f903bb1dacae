---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=98962111ddf868c0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Merged record is kept hidden, with old links redirecting.\",\"met\":true},{\"reason\":\"Quoted request says API first, UI later.\",\"met\":true},{\"reason\":\"Nothing requires existing /api/v1 responses to stay unchanged.\",\"met\":false}]}"},"finish_reason":"stop"}]}'
