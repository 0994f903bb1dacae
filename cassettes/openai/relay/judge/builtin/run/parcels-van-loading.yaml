---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=dea21aae96b023de
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No van layout, dimensions or doors are described.\",\"met\":false},{\"reason\":\"Generic bad-item handling does not address exceeding van capacity.\",\"met\":false},{\"reason\":\"Quoted request retains stacking, this-side-up and balance rules.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
